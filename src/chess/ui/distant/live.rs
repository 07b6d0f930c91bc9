//! A live game on the screen.

use super::contract::{Entry, LIVE};
use super::qr_code;
use super::shared::{
    self, Command, DistantGame, answer_buttons, by_link_button, prompt, resign_button, review_button,
};
use super::text;
use crate::chess::remote::live;
use crate::chess::remote::live::{
    Client, Deed, Invitation, Offer, Refusal, Rejected, Round, Seat, Terms, WallMs,
};
use crate::chess::rules::clock::Face;
use crate::chess::rules::record::GameResult;
use crate::chess::rules::{Color, Move};
use crate::chess::ui::table::{Control, Ending, Reason, Table};
use crate::chess::ui::text::{EQUALS, side};
use crate::game::{
    Away, Common, Context, Dialog, Effect, Env, Event, Icon, Note, Options, Socket, Text, Value, View, Widget,
};

/// In a lower play area the players share a line, where each has room for one word.
const CRAMPED_PIXELS: f32 = 340.0;
const CHIME: &[Note] = &[Note::tone(660, 70), Note::tone(880, 140)];

pub struct Live {
    key: String,
    client: Client,
    /// The body of the dialog with the link, while that is open.
    invitation: Option<Vec<Widget>>,
    told: Told,
    /// One notice of each kind is enough, however long somebody keeps sending.
    rejected: Vec<Rejected>,
    /// While the player is in another game or tab: whether a notice has called them back.
    absence: Option<bool>,
}

/// What the player has been told, so that only changes make a sound.
#[derive(Clone, Copy, Default)]
struct Told {
    color: Option<Color>,
    has_begun: bool,
    is_friend_present: bool,
    offer: Option<Offer>,
    plies: usize,
}

fn now(env: &Env) -> WallMs {
    env.wall_clock as WallMs
}

fn random(env: &Env) -> [u8; 32] {
    let mut bytes = [0; 32];
    (env.entropy)(&mut bytes);
    bytes
}

pub fn load(key: &str, cx: &mut Context) -> Option<Client> {
    let (random, now) = (random(cx), now(cx));
    cx.load(key, |saved| Client::restore(saved, &random, now))
}

pub fn catch_up(kept: &str, imported: &str, env: &Env) -> Option<String> {
    let mut client = Client::restore(kept, &random(env), now(env))?;
    let before = client.peer.record_text();
    client.absorb(imported, now(env));
    (client.peer.record_text() != before).then(|| client.saved())
}

/// An offer's button, and what it means when the friend makes it.
fn wording(offer: Offer) -> (Command, Icon, Text, Text) {
    match offer {
        Offer::Draw => (Command::Draw, EQUALS, text::DRAW, text::OFFERS_DRAW),
        Offer::TakeBack(_) => (Command::Undo, Icon::UNDO, text::TAKE_BACK, text::OFFERS_TAKE_BACK),
        Offer::Rematch => (Command::Restart, Icon::RESTART, text::REMATCH, text::OFFERS_REMATCH),
    }
}

fn offers(color: Color) -> [Offer; 3] {
    [Offer::TakeBack(color), Offer::Draw, Offer::Rematch]
}

fn ending(round: &Round) -> Option<Ending> {
    let (winner, reason) = match round.ending()? {
        live::Ending::Rules(outcome) => return Some(outcome.into()),
        live::Ending::Resignation { winner } => (Some(winner), Reason::Resignation),
        live::Ending::Agreement => (None, Reason::Agreement),
        live::Ending::Time { winner } => (winner, Reason::Time),
    };
    Some(Ending { result: winner.map_or(GameResult::Draw, GameResult::Win), reason: Some(reason) })
}

impl Live {
    fn new(client: Client, cx: &mut Context) -> Box<Self> {
        let key = shared::key(LIVE, &client.invitation().name());
        let told = Told { has_begun: client.peer.has_begun(), ..Told::default() };
        let live =
            Box::new(Self { key, client, invitation: None, told, rejected: Vec::new(), absence: None });
        cx.request(Effect::SetAddress(live.link()));
        live
    }

    pub fn invite(terms: Terms, cx: &mut Context) -> Option<Box<dyn DistantGame>> {
        let mut live = Self::new(Client::invite(terms, &random(cx), now(cx))?, cx);
        live.show_invitation(cx);
        Some(live)
    }

    pub fn open(link: &str, cx: &mut Context) -> Result<Box<dyn DistantGame>, String> {
        let invitation = Invitation::parse(link).ok_or(text::INCOMPLETE_LINK)?;
        if cx.device.relay.is_none() {
            return Err(text::NO_RELAY.into());
        }
        let saved = load(&shared::key(LIVE, &invitation.name()), cx);
        let client = saved.or_else(|| Client::visit(invitation, &random(cx))).ok_or(text::INCOMPLETE_LINK)?;
        Ok(Self::new(client, cx))
    }

    fn show_invitation(&mut self, env: &Env) {
        let (url, peer) = (env.url("chess", &self.link()), &self.client.peer);
        let mut body = vec![Widget::text(if peer.has_begun() { text::TO_WATCH } else { text::PASS_IT_ON })];
        if let Some((color, round)) = self.player().filter(|_| !peer.has_begun()) {
            let clock = round.terms().clock.map(|clock| [" · ", &clock.text()].concat()).unwrap_or_default();
            body.push(Widget::text(text::YOU_PLAY.with(&[&side(color)]) + &clock).strong());
        }
        body.push(Widget::link(&url));
        body.extend(qr_code::widget(&url));
        self.invitation = Some(body);
    }

    /// The player's colour and game, unless this is a watcher.
    fn player(&self) -> Option<(Color, &Round)> {
        self.client.peer.color().zip(self.client.peer.round())
    }

    /// The friend's offer that awaits an answer.
    fn offer(&self) -> Option<Offer> {
        let (color, round) = self.player()?;
        Offer::ALL.into_iter().find(|&offer| round.is_offered(!color, offer))
    }

    fn is_friend_present(&self, env: &Env) -> bool {
        self.client.peer.seat().is_some_and(|seat| self.client.peer.is_present(seat.other(), now(env)))
    }

    fn deed(&self, command: Command) -> Option<Deed> {
        match command {
            Command::Accept => self.offer().map(Deed::Offer),
            Command::Decline => self.offer().map(Deed::Decline),
            Command::ResignConfirmed => Some(Deed::Resign),
            _ => offers(self.player()?.0)
                .into_iter()
                .find(|&offer| wording(offer).0 == command)
                .map(Deed::Offer),
        }
    }

    fn receive(&mut self, bytes: &[u8], cx: &mut Context) {
        if let Some(fault) =
            self.client.receive(bytes, now(cx)).filter(|fault| !self.rejected.contains(fault))
        {
            self.rejected.push(fault);
            cx.notice(match fault {
                Rejected::Malformed => text::MALFORMED,
                Rejected::Forged => text::FORGED,
                Rejected::Illegal => text::ILLEGAL,
            });
        }
    }

    /// The save comes before the message, so that a seat is never granted to a key that is lost.
    fn save_and_send(&mut self, cx: &mut Context) {
        let commands = self.client.poll(now(cx));
        if self.client.peer.take_unsaved() {
            if self.client.peer.has_begun() && self.client.peer.seat().is_none() {
                cx.forget(&self.key);
            } else {
                cx.save(&self.key, &self.client.saved());
            }
        }
        cx.effects.extend(commands.into_iter().map(|command| match command {
            live::Command::Open => Effect::Connect,
            live::Command::Send(bytes) => Effect::Send(bytes),
            live::Command::Close => Effect::Disconnect,
        }));
    }

    fn seat_players(&self, table: &mut Table, round: &Round, env: &Env) {
        let (peer, now) = (&self.client.peer, now(env));
        for (seat, color) in Seat::ALL.into_iter().filter_map(|seat| Some((seat, peer.color_of(seat)?))) {
            let who = if peer.seat().is_some() { text::FRIEND } else { side(color) };
            let presence = if peer.is_present(seat, now) { text::ONLINE } else { text::OFFLINE };
            let card = &mut table.seats[color.index()];
            card.name = match peer.seat() == Some(seat) {
                true => text::YOU.into(),
                false if self.client.session.refusal().is_some() => who.into(),
                false if env.area.height < CRAMPED_PIXELS.min(env.area.width) => presence.into(),
                false => format!("{who} · {presence}"),
            };
            let running = round.running_clock() == Some(color);
            card.face = peer.left_ms(color, now).map(|left_ms| Face { left_ms, running });
        }
    }

    fn tell_news(&mut self, table: &mut Table, cx: &mut Context) {
        let peer = &self.client.peer;
        let news = Told {
            color: peer.color(),
            has_begun: peer.has_begun(),
            is_friend_present: self.is_friend_present(cx),
            offer: self.offer(),
            plies: peer.round().map_or(0, |round| round.history().moves().len()),
        };
        let old = std::mem::replace(&mut self.told, news);
        if let Some(color) = news.color.filter(|_| news.color != old.color) {
            table.bottom = color;
            cx.announce(text::YOU_PLAY.with(&[&side(color)]));
        } else if news.plies < old.plies && !table.is_finished() && news.color.is_some() {
            cx.announce(text::TAKEN_BACK);
        } else if news.is_friend_present != old.is_friend_present {
            cx.announce(if news.is_friend_present { text::FRIEND_HERE } else { text::FRIEND_GONE });
        }
        if news.has_begun != old.has_begun {
            self.invitation = None;
        }
        if news.has_begun != old.has_begun || (news.offer.is_some() && news.offer != old.offer) {
            cx.sound(CHIME);
        }
        let is_my_turn = self.player().is_some_and(|(color, round)| round.history().turn() == color);
        let call = match news.offer.filter(|_| news.offer != old.offer) {
            Some(offer) => Some(wording(offer).3),
            None if news.plies > old.plies && is_my_turn => Some(text::FRIEND_MOVED),
            None => (news.has_begun && !old.has_begun).then_some(text::FRIEND_HERE),
        };
        if let Some(call) = call.filter(|_| self.absence.is_some()) {
            self.absence = Some(true);
            cx.notice(text::FROM_CHESS.with(&[&call]));
        }
    }

    /// It takes the place of the steps. Before the game has begun, it offers another way to play.
    fn tell_refusal(&self, refusal: Refusal, view: &mut View) {
        let fault = text::REFUSED.with(&[&match refusal {
            Refusal::Login => text::REFUSED_LOGIN,
            Refusal::Client => text::REFUSED_CLIENT,
            Refusal::Topic => text::REFUSED_TOPIC,
        }]);
        let has_begun = self.client.peer.has_begun();
        view.panel.retain(|part| has_begun && part.has_class("flow"));
        view.panel.insert(0, Widget::warning(fault).foremost().or_in_hint());
        view.panel.extend((!has_begun).then(|| by_link_button().foremost()));
        view.toolbar.push(Widget::action(Command::Reconnect, Icon::RESTART, text::RECONNECT).primary());
        (view.score, view.hint) = (text::NOT_CONNECTED.into(), String::new());
    }

    /// What the player is waiting for, if it is more than a move.
    fn status(&self, env: &Env) -> Option<String> {
        let Client { peer, session, .. } = &self.client;
        let line = match self.player() {
            _ if !session.is_online() && session.is_struggling() => text::NO_CONNECTION,
            _ if !session.is_online() => text::CONNECTING,
            None if peer.has_begun() => text::WATCHING,
            None => text::AWAITING_HOST,
            Some(_) if !peer.has_begun() => text::AWAITING_GUEST,
            Some(_) if !self.is_friend_present(env) => text::FRIEND_GONE,
            Some((color, round)) => {
                let about = |row: Text, is_so: fn(&Round, Color, Offer) -> bool| {
                    let offer = offers(color).into_iter().find(|&offer| is_so(round, color, offer))?;
                    Some(row.with(&[&wording(offer).2]))
                };
                return about(text::OFFERED, Round::is_offered)
                    .or_else(|| about(text::DECLINED, Round::is_declined));
            }
        };
        Some(line.into())
    }
}

impl DistantGame for Live {
    fn update(&mut self, event: &Event, cx: &mut Context) -> bool {
        match *event {
            Event::Socket(Socket::Opened) => {
                self.client.session.opened(&cx.device.relay.clone().unwrap_or_default())
            }
            Event::Socket(Socket::Data(bytes)) => self.receive(bytes, cx),
            Event::Socket(Socket::Closed) => self.client.session.closed(now(cx)),
            Event::Wake => {}
            Event::Away(Away::Hidden) | Event::Back(Away::Hidden) => {
                if std::mem::replace(&mut self.absence, matches!(event, Event::Away(_)).then_some(false))
                    == Some(true)
                {
                    cx.request(Effect::Command(Common::Dismiss));
                }
                return false;
            }
            Event::Stored => self.client.absorb(cx.store.get(&self.key).unwrap_or_default(), now(cx)),
            _ if Entry::of(event) == Some(Entry::Invite) => self.show_invitation(cx),
            _ if Common::of(event) == Some(Common::Close) => return self.invitation.take().is_some(),
            _ if Command::of(event) == Some(Command::Reconnect) => self.client.session.retry(),
            Event::Command(..) => {
                return Command::of(event)
                    .and_then(|command| self.deed(command))
                    .is_some_and(|deed| self.client.peer.act(deed, now(cx)));
            }
            _ => return false,
        }
        true
    }

    fn play(&mut self, chosen: Move, cx: &mut Context) -> bool {
        self.client.peer.play(chosen, now(cx))
    }

    fn refresh(&mut self, table: &mut Table, cx: &mut Context) {
        self.save_and_send(cx);
        let peer = &self.client.peer;
        table.set_control(peer.color().filter(|_| peer.has_begun()).map_or(Control::Nobody, Control::Side));
        if let Some(round) = peer.round() {
            table.sync(*round.history().start(), round.history().moves(), ending(round), cx);
            if let Some(clock) = round.terms().clock {
                table.set_tag("TimeControl", &clock.tag());
            }
            self.seat_players(table, round, cx);
        }
        self.tell_news(table, cx);
        let faces = table.seats.iter().filter_map(|seat| seat.face.filter(|face| face.left_ms > 0));
        let tick = faces.filter_map(Face::next_change_ms).next().map_or(WallMs::MAX, WallMs::from);
        cx.wake_in(self.client.wake_time().saturating_sub(now(cx)).min(tick) as f64);
    }

    fn add_controls(&self, view: &mut View, env: &Env) {
        let peer = &self.client.peer;
        let is_over = peer.round().is_some_and(|round| round.ending().is_some());
        let invite = Widget::action(Entry::Invite, Icon::PERSON, text::INVITE);
        let offer_button = |offer| {
            let (command, icon, label, _) = wording(offer);
            Widget::action(command, icon, label).disabled(!peer.allows(Deed::Offer(offer)))
        };
        if let Some(refusal) = self.client.session.refusal() {
            view.toolbar.extend(is_over.then(review_button));
            return self.tell_refusal(refusal, view);
        }
        if let Some(color) = peer.color().filter(|_| peer.has_begun()) {
            view.menu.push(invite);
            match self.offer() {
                Some(_) => view.toolbar.extend(answer_buttons()),
                None if is_over => view.toolbar.push(offer_button(Offer::Rematch)),
                None => view.toolbar.extend([Offer::TakeBack(color), Offer::Draw].map(offer_button)),
            }
            view.toolbar.extend((!is_over).then(|| resign_button(true)));
        } else {
            view.toolbar.push(invite);
        }
        view.toolbar.extend(is_over.then(review_button));
        match self.offer().map(|offer| wording(offer).3) {
            Some(question) if view.message.is_empty() => view.message = question.into(),
            Some(question) => prompt(view, question.get()),
            None => self.status(env).into_iter().for_each(|status| prompt(view, &status)),
        }
        view.dialog = self.invitation.clone().map(|body| Dialog::new(text::INVITE_FRIEND, body));
    }

    fn key(&self) -> &str {
        &self.key
    }

    fn link(&self) -> Options {
        Options::default().with(LIVE, self.client.invitation().text())
    }

    fn is_live(&self) -> bool {
        true
    }

    fn awaits_answer(&self) -> bool {
        self.offer().is_some()
    }

    fn side(&self) -> Option<Color> {
        self.client.peer.color()
    }

    fn state(&self, env: &Env) -> Vec<(&'static str, Value)> {
        let peer = &self.client.peer;
        vec![
            ("kind", LIVE.into()),
            ("side", peer.color().map(Color::name).into()),
            ("begun", peer.has_begun().into()),
            ("connected", self.client.session.is_online().into()),
            ("refused", self.client.session.refusal().is_some().into()),
            ("friend", self.is_friend_present(env).into()),
        ]
    }
}
