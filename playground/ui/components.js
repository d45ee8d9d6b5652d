// The components of components.py. Streamlit calls one again whenever its data changes, and its result at the end.
import { course, homework } from "./course/component.js";
import { exporter } from "./export_menu.js";
import { player } from "./player_component.js";
import { slider } from "./slider_component.js";
import { wire } from "./wire.js";

export default { course, exporter, homework, player, slider, wire };
