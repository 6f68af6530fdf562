"""The process in which voices run, so that none can crash or hang the app. It ends with its input."""

import os
import pickle


def main() -> None:
    """Answers each function and arguments with a result and an error."""
    # By number, since a windowed program may have no `sys.stdout`. What a library prints goes elsewhere.
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)
        while requests.peek():
            function, arguments = pickle.load(requests)
            try:
                pickle.dump((function(*arguments), None), answers)
            except Exception as error:
                pickle.dump((None, repr(error)), answers)
            answers.flush()


if __name__ == "__main__":
    main()
