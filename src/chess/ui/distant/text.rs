//! What is said of games with a friend.

pub(crate) use crate::chess::ui::play::text::{REMATCH, RESIGN, RESIGN_QUESTION, REVIEW, YOU};
pub(crate) use crate::chess::ui::text::{DRAW, FAR_AWAY};

crate::texts! {
    INVITE_FRIEND = "Invite a friend" | "Convidar alguém" | "Invitar a alguien";
    PLAY_BY_LINK = "Play by link" | "Jogar por link" | "Jugar por enlace";
    GAMES = "Games with friends" | "Partidas a distância" | "Partidas a distancia";
    ONLY_ON_FULL_PAGE = "Games with a distant friend are played on Gridcade’s own page."
        | "As partidas a distância são jogadas na página do próprio Gridcade."
        | "Las partidas a distancia se juegan en la propia página de Gridcade.";
    INVITE = "Invite" | "Convidar" | "Invitar";
    SEND = "Send" | "Enviar" | "Enviar";
    ACCEPT = "Accept" | "Aceitar" | "Aceptar";
    DECLINE = "Decline" | "Recusar" | "Rechazar";
    TAKE_BACK = "Take back" | "Desfazer" | "Deshacer";
    LEAVE = "Leave" | "Sair" | "Salir";
    ASK_DELETE = "This device forgets the game, and a seat in a live game is lost."
        | "Este aparelho esquece a partida, e o lugar numa partida ao vivo se perde."
        | "Este dispositivo olvida la partida, y el puesto en una partida en directo se pierde.";

    FRIEND = "Friend" | "Rival" | "Rival";
    ONLINE = "online" | "on-line" | "en línea";
    OFFLINE = "offline" | "ausente" | "ausente";
    YOU_PLAY = "You play {0}" | "Você joga com as {0}" | "Juegas con {0}";
    LIVE = "Live" | "Ao vivo" | "En directo";
    BY_LINK = "By link" | "Por link" | "Por enlace";
    YOUR_TURN = "Your turn" | "Sua vez" | "Tu turno";
    THEIR_TURN = "Your friend’s turn" | "Vez do rival" | "Turno del rival";
    NOT_BEGUN = "Nobody has joined yet" | "Ninguém entrou ainda" | "Aún no ha entrado nadie";
    FINISHED = "Finished" | "Encerrada" | "Terminada";
    MOVE_NUMBER = "move {0}" | "lance {0}" | "jugada {0}";
    WITH_A_FRIEND = "With a friend" | "Com um amigo" | "Con un amigo";
    ABOUT_LIVE = "Send one link, and play live." | "Envie um link e joguem ao vivo." | "Envía un enlace y jugad en directo.";
    ABOUT_POST = "Send a link after each move, whenever you have time."
        | "Envie um link após cada lance, quando tiver tempo."
        | "Envía un enlace tras cada jugada, cuando tengas tiempo.";

    PASS_IT_ON = "The first to open this link plays you. Anyone after that watches."
        | "Quem abrir este link primeiro joga com você. Os demais assistem."
        | "Quien abra primero este enlace juega contigo. Los demás miran.";
    TO_WATCH = "Anyone who opens this link watches." | "Quem abrir este link assiste." | "Quien abra este enlace mira.";
    QR_CODE = "The link as a QR code" | "O link em código QR" | "El enlace como código QR";
    ONLY_HERE = "This address works only on this device." | "Este endereço só funciona neste aparelho."
        | "Esta dirección solo funciona en este dispositivo.";
    NO_RELAY = "This site has no server for live games, but you can play by link."
        | "Este site não tem servidor para partidas ao vivo, mas você pode jogar por link."
        | "Este sitio no tiene servidor para partidas en directo, pero puedes jugar por enlace.";
    CONNECTING = "Connecting…" | "Conectando…" | "Conectando…";
    NO_CONNECTION = "Can’t reach the server. Trying again; no move is lost."
        | "Sem conexão. Tentando de novo; nenhum lance se perde."
        | "Sin conexión. Reintentando; no se pierde ninguna jugada.";
    REFUSED = "The server refused {0}. Tell the site’s owner; the game is kept."
        | "O servidor recusou {0}. Avise o dono do site; a partida está salva."
        | "El servidor rechazó {0}. Avisa al dueño del sitio; la partida está guardada.";
    REFUSED_LOGIN = "this site’s login" | "o login deste site" | "las credenciales de este sitio";
    REFUSED_CLIENT = "the connection" | "a conexão" | "la conexión";
    REFUSED_TOPIC = "this game’s messages" | "as mensagens desta partida" | "los mensajes de esta partida";
    NOT_CONNECTED = "Not connected" | "Sem conexão" | "Sin conexión";
    RECONNECT = "Reconnect" | "Reconectar" | "Reconectar";
    AWAITING_GUEST = "Waiting for your friend to open the link." | "Esperando a outra pessoa abrir o link."
        | "Esperando a que la otra persona abra el enlace.";
    AWAITING_HOST = "Waiting for your friend to have the game open."
        | "Esperando quem convidou abrir a partida."
        | "Esperando a que quien te invitó abra la partida.";
    WATCHING = "Both seats are taken: you are watching." | "Os dois lugares estão ocupados: você assiste."
        | "Los dos puestos están ocupados: estás mirando.";
    FRIEND_HERE = "Your friend is connected." | "Seu rival está conectado." | "Tu rival está en línea.";
    FRIEND_GONE = "Your friend is not connected." | "Seu rival não está conectado." | "Tu rival no está en línea.";
    FRIEND_MOVED = "Your friend has moved." | "Seu rival jogou." | "Tu rival ha jugado.";
    FROM_CHESS = "Chess: {0}" | "Xadrez: {0}" | "Ajedrez: {0}";
    OFFERS_DRAW = "Your friend offers a draw." | "Seu rival oferece empate." | "Tu rival ofrece tablas.";
    OFFERS_TAKE_BACK = "Your friend asks to take back a move." | "Seu rival pede para desfazer um lance."
        | "Tu rival pide deshacer una jugada.";
    OFFERS_REMATCH = "Your friend offers a rematch." | "Seu rival oferece revanche." | "Tu rival ofrece la revancha.";
    OFFERED = "{0}: waiting for an answer." | "{0}: esperando resposta." | "{0}: esperando respuesta.";
    DECLINED = "{0}: your friend said no." | "{0}: seu rival recusou." | "{0}: tu rival dijo que no.";
    TAKEN_BACK = "The move was taken back." | "O lance foi desfeito." | "Se deshizo la jugada.";
    MALFORMED = "An unreadable message was ignored." | "Uma mensagem ilegível foi ignorada."
        | "Se ignoró un mensaje ilegible.";
    FORGED = "A message with a false signature was ignored." | "Uma mensagem com assinatura falsa foi ignorada."
        | "Se ignoró un mensaje con firma falsa.";
    ILLEGAL = "A message that breaks the rules was ignored." | "Uma mensagem que viola as regras foi ignorada."
        | "Se ignoró un mensaje que incumple las reglas.";

    MOVE_THEN_SEND = "Your turn. Move, then send the link." | "Sua vez. Jogue e depois envie o link."
        | "Tu turno. Juega y luego envía el enlace.";
    SEND_THEN_WAIT = "Send your friend the link, and open the one that comes back."
        | "Envie o link ao seu rival e abra o que ele devolver."
        | "Envía el enlace a tu rival y abre el que te devuelva.";
    SEND_RESULT = "Send the link to show your friend." | "Envie o link para mostrar ao seu rival."
        | "Envía el enlace para que lo vea tu rival.";
    OLDER_LINK = "That link is older than your saved game, which is shown instead."
        | "Esse link é mais antigo que a partida salva, que aparece no lugar dele."
        | "Ese enlace es anterior a tu partida guardada, que se muestra en su lugar.";
    DIFFERENT_LINK = "That link differs from your saved game at move {0}. Accept to go on from the link; yours then stays in My games."
        | "Esse link difere da partida salva no lance {0}. Aceite para seguir pelo link; a sua fica em Meus jogos."
        | "Ese enlace difiere de tu partida guardada en la jugada {0}. Acepta para seguir desde el enlace; la tuya queda en Mis partidas.";
    AHEAD_LINK = "That link has moves of yours that weren’t made on this device. Accept it only if you made them."
        | "Esse link tem lances seus que não foram feitos neste aparelho. Só aceite se foi você quem os fez."
        | "Ese enlace tiene jugadas tuyas que no se hicieron en este dispositivo. Acéptalo solo si las hiciste tú.";
    INCOMPLETE_LINK = "The link is incomplete. Ask for it again." | "O link está incompleto. Peça-o de novo."
        | "El enlace está incompleto. Pídelo de nuevo.";
    ILLEGAL_MOVE = "Move {0}, “{1}”, is illegal." | "O lance {0}, “{1}”, é ilegal." | "La jugada {0}, “{1}”, es ilegal.";
}
