"""Run the command line as `python -m dealer`."""

from dealer.cli.main import main

if __name__ == "__main__":
    main()
