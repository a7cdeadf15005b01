"""Finds Chromium for the page's tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

MISSING = "no Chromium was found; install it, or set CHROMIUM to its path"


def find(playwright):
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(
        filter(None, map(shutil.which, [*names, playwright.chromium.executable_path])), None
    )


def installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield ["sh", "-c", "apt-get update -qq && apt-get install -qq -y chromium"]
    yield [sys.executable, "-m", "playwright", "install", "chromium"]


if __name__ == "__main__":
    with sync_playwright() as playwright:
        for command in installers():
            if not find(playwright):
                subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
        print(find(playwright) or f"The page's tests cannot run: {MISSING}")
