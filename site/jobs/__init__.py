"""What the site's pages ask of Python. These put the package's results into words, and no more."""

import sys

from .box import example, opened
from .report import page, report
from .series import answer, stage

sys.set_int_max_str_digits(0)

JOBS = {job.__name__: job for job in (answer, example, opened, page, report, stage)}
