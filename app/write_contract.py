"""`make openapi`: write the contract of the shipped games to the file that is served."""

from app.api.contract import contract_text
from app.common import packaged
from app.loader import load_library
from app.main import create_app

if __name__ == "__main__":
    packaged.CONTRACT.write_text(contract_text(create_app(library=load_library())), encoding="utf-8", newline="\n")
