// The course on its own, as a page that opens from a disk.
import { Address } from "../../player/address.js";
import { mountSteps } from "./steps.js";

const steps = mountSteps(/** @type {HTMLElement} */ (document.querySelector("main")), /** @type {any} */ (window).courseFacts, new Address());
const followAddress = () => steps.open(location.search.slice(1), true);
addEventListener("popstate", followAddress);
followAddress();
