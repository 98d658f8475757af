"""The Lark parsers and the jsonschema check, with their advice."""
