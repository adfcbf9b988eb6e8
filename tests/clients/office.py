"""A headless LibreOffice of the test's own. Needs the Python that has UNO."""

import contextlib
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import uno
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import DisposedException
from support import PATIENCE_SECONDS, environment


def connect(pipe: str) -> Any:
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    for _ in range(PATIENCE_SECONDS * 10):
        with contextlib.suppress(NoConnectException):
            return resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ComponentContext").ServiceManager
        time.sleep(0.1)
    raise TimeoutError("LibreOffice did not start")


@contextlib.contextmanager
def libreoffice(home: Path) -> Iterator[Any]:
    """Its service manager. `home` is its profile."""
    flags = ["--headless", f"-env:UserInstallation={home.as_uri()}", f"--accept=pipe,name={home.name};urp"]
    office = subprocess.Popen(["soffice", *flags], env=environment(home))
    services = connect(home.name)
    try:
        yield services
    finally:
        with contextlib.suppress(DisposedException):
            services.createInstance("com.sun.star.frame.Desktop").terminate()
        office.wait(PATIENCE_SECONDS)
