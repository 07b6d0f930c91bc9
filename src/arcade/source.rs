//! The file that an address names with `src`: waiting for it, and opening the game with it.

use std::rc::Rc;

use super::command::Command;
use super::slot::{Layer, Slot};
use super::{Arcade, Request, text};
use crate::game::file::File;
use crate::game::{
    Context, Env, Event, Icon, LinkedFile, Options, Painter, Purpose, Reply, Screen, State, View, Widget,
    decode, excerpt, fingerprint, shared_text, unescape,
};

crate::texts! {
    FETCHING = "Fetching the file…" | "Buscando o arquivo…" | "Buscando el archivo…";
    NOT_HERE = "The file could not be opened." | "Não foi possível abrir o arquivo." | "No se pudo abrir el archivo.";
    MISSING = "{0} was not found. Check its address." | "{0} não foi encontrado. Confira o endereço."
        | "No se encontró {0}. Revisa su dirección.";
    REFUSED = "{0} could not be fetched: there is no connection, or its host refuses other sites (CORS)."
        | "Não foi possível buscar {0}: não há conexão, ou o servidor recusa outros sites (CORS)."
        | "No se pudo obtener {0}: no hay conexión, o su servidor rechaza otros sitios (CORS).";
    IS_PAGE = "{0} is an HTML page. Give the address of the file itself."
        | "{0} é uma página HTML. Informe o endereço do próprio arquivo."
        | "{0} es una página HTML. Indica la dirección del propio archivo.";
    FOREIGN = "{0} is on another site. This page fetches only from its own."
        | "{0} está em outro site. Esta página só busca arquivos do seu próprio."
        | "{0} está en otro sitio. Esta página solo pide archivos al suyo.";
    TAKES_NO_FILE = "This game takes no file." | "Este jogo não usa arquivos." | "Este juego no usa archivos.";
}

/// What `<grid-cade>` gives as `src` for its own text.
const OWN_TEXT: &str = "text";

/// Stands in for the game until its file has come.
struct Waiting {
    link: Options,
    has_failed: bool,
}

impl Screen for Waiting {
    fn update(&mut self, _: &Event, _: &mut Context) -> Reply {
        Reply::Ignored
    }

    fn paint(&self, _: &mut Painter, _: &Env) {}

    fn view(&self, _: &Env) -> View {
        let again = Widget::action(Command::FetchFile, Icon::RESTART, text::TRY_AGAIN).primary();
        let (hint, toolbar) = if self.has_failed { (NOT_HERE, vec![again]) } else { (FETCHING, Vec::new()) };
        View { hint: hint.into(), toolbar, has_nothing_to_lose: true, ..View::default() }
    }

    fn state(&self, _: &Env) -> State {
        State::default()
    }

    /// The full page can fetch no element's file, so only Share passes it on.
    fn link(&self, purpose: Purpose) -> Options {
        let can_be_shared = purpose == Purpose::Share && self.link.get("src") != Some(OWN_TEXT);
        if can_be_shared { self.link.clone() } else { Options::default() }
    }
}

impl Arcade {
    /// Whether the game on screen waits for its file.
    pub fn awaits_file(&self) -> bool {
        self.current.is_some_and(|index| matches!(self.slots[index].awaited, Some((_, false))))
    }

    /// The options with their file, if a game has been opened with it.
    pub(super) fn with_known_file(&self, options: Options) -> Options {
        let mut links = self.slots.iter().flat_map(|slot| [&slot.address, &slot.home]);
        match links.find(|link| link.file().is_some() && link.get("src") == options.get("src")) {
            Some(link) => options.merged(&link.only(&["src"])),
            None => options,
        }
    }

    /// Has the file that the options name fetched, and returns whether the game must wait for it.
    pub(super) fn fetch_file(&mut self, index: usize, options: &Options) -> bool {
        let Some(src) = options.get("src").filter(|_| options.file().is_none()) else { return false };
        if self.slots[index].game.file_opener().is_none() {
            options.refuse("src", TAKES_NO_FILE.get());
            return false;
        }
        self.requests.push(Request::FetchFile(index, src.into()));
        self.wait(index, options, false);
        true
    }

    pub(super) fn fetch_file_again(&mut self) {
        if let Some((index, (options, _))) =
            self.current.and_then(|at| Some((at, self.slots[at].awaited.clone()?)))
        {
            self.notice.clear();
            self.fetch_file(index, &options);
        }
    }

    fn wait(&mut self, index: usize, options: &Options, has_failed: bool) {
        self.close(index);
        let slot = &mut self.slots[index];
        let link = options.only(slot.game.parameters());
        (slot.address, slot.home, slot.detour) = (link.clone(), link.clone(), None);
        slot.awaited = Some((options.clone(), has_failed));
        slot.layers.push(Layer::new(Box::new(Waiting { link, has_failed })));
        self.damage = Reply::Changed;
    }

    /// Takes the bytes that [`Request::FetchFile`] asked for, or the shell's word for why there are none.
    pub fn file_fetched(&mut self, index: usize, src: &str, answer: Result<Vec<u8>, String>) {
        let awaited =
            self.slots[index].awaited.clone().filter(|(options, _)| options.get("src") == Some(src));
        let Some(((options, _), open)) = awaited.zip(self.slots[index].game.file_opener()) else { return };
        let path = src.split(['?', '#']).next().filter(|_| src != OWN_TEXT).unwrap_or_default();
        let name = unescape(path.rsplit('/').next().unwrap_or_default());
        let file = answer.map_err(|cause| fault(&cause, &excerpt(src, 120))).map(|bytes| File {
            name: name.clone(),
            bytes: Rc::new(bytes),
            encoding: None,
            decoder: self.decoder(),
        });
        let opened = match file.and_then(|file| open(file).finish()) {
            Ok(opened) => opened,
            Err(fault) => {
                self.wait(index, &options, true);
                return self.notify(&fault);
            }
        };
        let owner = self.owner_of(&opened.text).filter(|_| options.get("game").is_none()).unwrap_or(index);
        let id = fingerprint(opened.text.as_bytes());
        let options = options.with_file(LinkedFile { name, text: opened.text, id });
        if owner != index {
            self.slots[index] = Slot::new(self.slots[index].game);
        }
        self.forget_file();
        self.warn(opened.warnings);
        if self.slots[owner].game.sets_up(&options, &self.env) {
            self.arrive(owner, &options);
        } else {
            // The player's own game would pass for the author's.
            self.wait(owner, &options, true);
        }
        if self.current == Some(index) {
            self.switch_to(Some(owner));
        }
        let never_written = shared_text::BAD_OPTION.with(&[&"src", &OWN_TEXT, &""]);
        options.take_faults().iter().for_each(|fault| self.notify(fault.trim_start_matches(&never_written)));
    }
}

fn fault(cause: &str, src: &str) -> String {
    match cause {
        "missing" => MISSING,
        "page" => IS_PAGE,
        "foreign" => FOREIGN,
        "large" => return decode::too_large(src),
        _ => REFUSED,
    }
    .with(&[&src])
}
