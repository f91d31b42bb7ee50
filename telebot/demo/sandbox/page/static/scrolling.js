// Follows the latest message unless the reader has scrolled up.
// The scroller counts from the bottom (see its style), so the browser itself stays there whatever changes size.

import { byId } from "./dom.js";

const NEAR_PX = 40;
const scroller = byId("scroller");

export const isAtLatest = () => scroller.scrollTop > -NEAR_PX;

export function scrollToLatest() {
  scroller.scrollTop = 0;
}

scroller.onscroll = () => {
  byId("latest").hidden = isAtLatest();
};
byId("latest").onclick = scrollToLatest;
