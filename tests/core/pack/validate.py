"""Usage: validate.py SCHEMA FILE...  Prints, for each JSON file, whether the schema accepts it."""

import json
import sys
from pathlib import Path

import jsonschema

schema = json.loads(Path(sys.argv[1]).read_bytes())
validator = jsonschema.validators.validator_for(schema)
validator.check_schema(schema)
for name in sys.argv[2:]:
    print("valid" if validator(schema).is_valid(json.loads(Path(name).read_bytes())) else "invalid", name)
