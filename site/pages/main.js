// Starts the site. Every rule of the puzzle is in the Python package; these scripts only show things.

import { byId } from "./elements.js";
import "./result.js";
import "./series.js";

byId("install").textContent = `pip install ${byId("package").href}`;

// A click may change the page, so the second half of a double click would press whatever is there then.
function ignoreSecondClick(event) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
document.addEventListener("click", ignoreSecondClick, { capture: true });
