"""HTTP: thin routes over the engine and stored play."""
