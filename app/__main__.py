"""Where the `referee` command starts."""

import gc


def main() -> None:
    gc.disable()  # loading leaves no garbage, and looking for some is a fifth of the start. Serving turns it on again.
    from app.cli import run

    run()


if __name__ == "__main__":
    main()
