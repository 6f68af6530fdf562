"""The JSON Schema of a lesson file: `python -m tutor.lessons.schema`."""

import json

from tutor.lessons.model import Lesson


def schema_text() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Lesson.model_json_schema()}
    return json.dumps(schema, indent=1)


if __name__ == "__main__":
    print(schema_text())
