// Starts the site. Every rule of the puzzle is in the Python package; these scripts only show things.

import { byId } from "./elements.js";
import "./result.js";
import "./series.js";

byId("install").textContent = `pip install ${byId("package").href}`;
