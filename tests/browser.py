"""Finds Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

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


def assert_accessible(page):
    from axe_playwright_python.sync_playwright import Axe

    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    # The site's frame is checked by the page's own tests; axe cannot see into a sandbox.
    findings = Axe().run(page, options={"iframes": False, "resultTypes": ["violations"]})
    assert not findings.violations_count, findings.generate_report()


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        for command in installers():
            if not find(playwright):
                subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
        print(find(playwright) or f"The browser tests cannot run: {MISSING}")
