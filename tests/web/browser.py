"""Headless Chromium, worked as a visitor works it: by links, fields and buttons."""

import os
import shutil
from collections.abc import Callable
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.ui import Select, WebDriverWait

LAPTOP = (1366, 768)
PHONE = (375, 740)
PATIENCE_SECONDS = 120
FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--disable-features=BackForwardCache,RenderDocument",
    "--accept-lang=en",
)


def program(name: str) -> str:
    path = shutil.which(name)
    if not path:
        raise RuntimeError(f"{name} is not on PATH; install chromium and chromium-driver")
    return path


class Browser:
    """Elements are named by CSS selectors, and waited for."""

    def __init__(self) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = program("chromium")
        for flag in FLAGS:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        self.driver = webdriver.Chrome(service=Service(program("chromedriver")), options=options)
        self.origin = ""
        self.resize(*LAPTOP)

    def close(self) -> None:
        self.driver.quit()

    def start_afresh(self, port: int) -> None:
        self.origin = f"http://127.0.0.1:{port}"
        self.driver.execute_cdp_cmd("Network.clearBrowserCookies", {})
        self.console()

    def leave(self) -> None:
        self.driver.get("about:blank")

    def resize(self, width: int, height: int) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def script(self, source: str, *arguments: Any) -> Any:
        return self.driver.execute_script(source, *arguments)

    def wait(self, condition: Callable[[], Any], what: str) -> Any:
        try:
            return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.02).until(lambda _: condition())
        except TimeoutException:
            page = f"{self.driver.current_url}:\n{self.texts('main')}\n{self.console()}"
            raise AssertionError(f"never saw {what} at {page}") from None

    def find(self, selector: str) -> WebElement:
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def texts(self, selector: str) -> list[str]:
        """Of the visible matches, read in one step because pages redraw themselves."""
        return self.script(
            """return [...document.querySelectorAll(arguments[0])]
                .filter((element) => element.checkVisibility())
                .map((element) => element.innerText.replace(/\\s+/g, " ").trim())""",
            selector,
        )

    def see(self, selector: str, text: str = "") -> None:
        self.wait(
            lambda: any(text in shown for shown in self.texts(selector)), f"{text!r} in {selector}"
        )

    def click(self, selector: str) -> None:
        element = self.find(selector)
        # At the edge of the window it could be under a sticky bar.
        self.script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def fill(self, form: str, **fields: str) -> None:
        for name, value in fields.items():
            field = self.find(f"{form} [name={name}]")
            if field.tag_name == "select":
                Select(field).select_by_value(value)
            else:
                # Typing cannot enter a tab, and a date's keys depend on the locale.
                self.script(
                    """arguments[0].value = arguments[1];
                    arguments[0].dispatchEvent(new Event("input", {bubbles: true}))""",
                    field,
                    value,
                )

    def open(self, path: str) -> None:
        self.driver.get(self.origin + path)
        self.inspect()

    def reload(self) -> None:
        self.driver.refresh()
        self.inspect()

    def press(self, selector: str, confirm: bool = False) -> None:
        """Clicks something that leads to another page."""
        self._leave_by(self.find(selector), confirm)

    def follow(self, link_text: str) -> None:
        self._leave_by(self.driver.find_element(By.PARTIAL_LINK_TEXT, link_text), False)

    def send(self, form: str, **fields: str) -> None:
        self.fill(form, **fields)
        self.press(f"{form} button")

    def _leave_by(self, element: WebElement, confirm: bool) -> None:
        self.script("window.left = true")
        element.click()
        if confirm:
            self.driver.switch_to.alert.accept()
        arrived = "return !window.left && document.readyState === 'complete'"
        self.wait(lambda: self.script(arrived), "the next page")
        self.inspect()

    def console(self) -> list[str]:
        """Warnings and errors since the last call; breaches of the security policy are errors."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def inspect(self) -> None:
        """What must hold of every page, once its formulas, editor and pictures have loaded."""
        loaded = """return [...document.images].every((image) => image.complete)
            && !document.querySelector(`x-equation:not(:has(.katex)), pre[data-mode]:not([hidden]),
                                        #submit:not(:has(.CodeMirror))`)"""
        self.wait(lambda: self.script(loaded), "the page's parts load")
        self.resize(*PHONE)
        overflow, status, broken = self.script(
            """const page = document.documentElement;
            return [page.scrollWidth - page.clientWidth,
                    performance.getEntriesByType("navigation")[0].responseStatus,
                    [...document.images].filter((image) => !image.naturalWidth).length]"""
        )
        self.resize(*LAPTOP)
        url = self.driver.current_url
        # Chromium logs a refusal page's own status, which is no fault of the page.
        refusal = f"{url} - Failed to load resource: the server responded with a status of {status}"
        faults = [line for line in self.console() if status >= 500 or not line.startswith(refusal)]
        if overflow:
            faults.append(f"{overflow} px too wide for a phone")
        if broken:
            faults.append(f"{broken} broken pictures")
        if faults:
            raise AssertionError(f"{url}: {faults}")
