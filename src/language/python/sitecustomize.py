"""Python imports this as it starts. It makes any installation look like the judge's."""

import sys

# The judge has only the standard library. The first place is this file's folder.
sys.path[:] = [place for place in sys.path[1:] if "site-packages" not in place and "dist-packages" not in place]
