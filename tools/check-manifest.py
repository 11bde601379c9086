"""Checks the add-on's files with the Supervisor's own schemas.

No package registry has the Supervisor, so this is run by hand, with a checkout of home-assistant/supervisor:

    uv run --no-project --python 3.14 --with-requirements SUPERVISOR/requirements.txt tools/check-manifest.py SUPERVISOR
"""

import logging
import sys
from pathlib import Path

sys.path.insert(0, sys.argv[1])

from supervisor.apps.options import AppOptions, UiOptions
from supervisor.apps.validate import SCHEMA_APP_CONFIG, SCHEMA_APP_TRANSLATIONS
from supervisor.store.validate import SCHEMA_REPOSITORY_CONFIG
from supervisor.utils.yaml import read_yaml_file

ROOT = Path(__file__).parent.parent


class Refuse(logging.Handler):
    def emit(self, record):
        sys.exit(record.getMessage())


def check(name, schema, **more):
    """The Supervisor drops a key that it does not know, and says nothing."""
    given = read_yaml_file(ROOT / name) | more
    taken = schema(dict(given))
    if unknown := given.keys() - taken.keys():
        sys.exit(f"{name}: the Supervisor ignores {unknown}")
    return taken


logging.getLogger("supervisor").addHandler(Refuse(logging.WARNING))
manifest = check("config.yaml", SCHEMA_APP_CONFIG)
check("config.yaml", SCHEMA_APP_CONFIG, image="ghcr.io/owner/attest-hub")
check("repository.yaml", SCHEMA_REPOSITORY_CONFIG)
for file in ROOT.glob("translations/*.yaml"):
    check(file, SCHEMA_APP_TRANSLATIONS)
AppOptions(None, manifest["schema"], manifest["name"], manifest["slug"]).validate(manifest["options"])
UiOptions(None)(manifest["schema"])
print("The Supervisor takes the manifest, its default options, the repository and the translations.")
