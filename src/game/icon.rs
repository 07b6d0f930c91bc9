//! The icons of buttons.

/// SVG path data on a square of 24, drawn as a line 2 wide. A game may make its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const UNDO: Self = Self("M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4");
    pub(crate) const REDO: Self = Self("m16 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h4");
    pub(crate) const RESTART: Self = Self("M4 4v5h5M4.5 9A8 8 0 1 1 4 13");
    pub(crate) const PLAY: Self = Self("M7 4v16l13-8z");
    pub(crate) const PAUSE: Self = Self("M8 5v14m8-14v14");
    pub(crate) const STOP: Self = Self("M6 6h12v12H6z");
    pub(crate) const FAST: Self = Self("m4 6 7 6-7 6zm9 0 7 6-7 6z");
    pub(crate) const PREVIOUS: Self = Self("m15 5-7 7 7 7");
    pub(crate) const NEXT: Self = Self("m9 5 7 7-7 7");
    pub const FIRST: Self = Self("m18 5-7 7 7 7M6 5v14");
    pub(crate) const LAST: Self = Self("m6 5 7 7-7 7M18 5v14");
    pub(crate) const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub(crate) const MORE: Self = Self("M5 11v2m7-2v2m7-2v2");
    pub(crate) const GRID: Self = Self("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z");
    pub(crate) const CLOSE: Self = Self("m6 6 12 12m0-12L6 18");
    pub(crate) const CHECK: Self = Self("m4 13 5 5L20 7");
    pub(crate) const PLUS: Self = Self("M12 5v14M5 12h14");
    pub(crate) const HINT: Self = Self("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4");
    pub(crate) const HELP: Self =
        Self("M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.5c-1 .6-1.5 1-1.5 2m0 3.5v.01");
    pub(crate) const SETTINGS: Self =
        Self("M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0");
    pub(crate) const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v9h14v-9");
    pub(crate) const EMBED: Self = Self("m8 7-5 5 5 5m8-10 5 5-5 5");
    pub(crate) const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub(crate) const OPEN: Self = Self("M3 5h6l2 3h10v11H3z");
    pub(crate) const DOWNLOAD: Self = Self("M12 3v12m-5-5 5 5 5-5M4 20h16");
    pub(crate) const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub(crate) const EDIT: Self = Self("m4 20 1-5L16 4l4 4L9 19zM14 6l4 4");
    pub(crate) const FLIP: Self = Self("M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4");
    pub(crate) const FLAG: Self = Self("M5 21V4h14l-3 5 3 5H5");
    pub(crate) const CAMERA: Self = Self("M3 7h4l2-3h6l2 3h4v13H3zm9 2.5a3.5 3.5 0 1 0 .01 0");
    pub(crate) const CLOCK: Self = Self("M12 3a9 9 0 1 0 .01 0M12 7v5l3 2");
    pub(crate) const CALENDAR: Self = Self("M4 6h16v14H4zm0 5h16M8 3v4m8-4v4");
    pub(crate) const STAR: Self =
        Self("m12 3 2.8 5.9 6.2.8-4.5 4.4 1.1 6.4-5.6-3.1-5.6 3.1 1.1-6.4L3 9.7l6.2-.8z");
    pub(crate) const ROBOT: Self = Self("M5 8h14v11H5zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3");
    pub(crate) const PERSON: Self = Self("M12 4a4 4 0 1 0 .01 0M4 21a8 6 0 0 1 16 0");
    pub(crate) const CHART: Self = Self("M4 4v16h16M8 15l4-6 3 3 5-6");
    pub(crate) const SEND: Self = Self("M21 3 3 10l7 4 4 7zM10 14 21 3");
    pub(crate) const EXPAND: Self = Self("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
    pub(crate) const OUTWARD: Self = Self("M14 4h6v6m0-6-9 9M10 5H4v15h15v-6");
    pub(crate) const SOUND: Self = Self("M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12");
    pub(crate) const MUTED: Self = Self("M3 9v6h4l5 4V5L7 9zm13 0 6 6m0-6-6 6");
}
