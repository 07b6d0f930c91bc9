// The entry of frame.js, which runs in an element's frame. In this order, it makes that a page and starts it as any other.

import "./furnish.js";
import "./hosting.js";
import "../shell/start.js";
