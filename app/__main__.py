"""Where the `referee` command starts."""

import gc


def main() -> None:
    gc.set_threshold(50_000)  # nearly all that a start makes is kept, so looking for garbage every 700 objects is waste
    from app import cli

    cli.main()


if __name__ == "__main__":
    main()
