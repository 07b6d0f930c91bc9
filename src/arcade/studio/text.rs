//! What the Embed dialog says.

crate::texts! {
    ACCENT = "Accent" | "Destaque" | "Acento";
    POST = "Your post’s theme" | "Tema do seu post" | "Tema de tu entrada";
    HELP = "Help from the computer" | "Ajuda do computador" | "Ayuda del ordenador";
    BACKGROUND = "Background" | "Fundo" | "Fondo";
    USUAL = "Usual" | "Padrão" | "Habitual";
    NONE = "None" | "Nenhum" | "Ninguno";
    OWN = "My own" | "O meu" | "El mío";
    SQUARES = "Squares" | "Casas" | "Casillas";
    LIGHT_SQUARES = "Light squares" | "Casas claras" | "Casillas claras";
    DARK_SQUARES = "Dark squares" | "Casas escuras" | "Casillas oscuras";
    BROWN = "Brown" | "Marrom" | "Marrón";
    GREEN = "Green" | "Verde" | "Verde";
    BLUE = "Blue" | "Azul" | "Azul";
    GREY = "Grey" | "Cinza" | "Gris";
    USUAL_COLORS = "Back to the usual colours" | "Voltar às cores padrão" | "Volver a los colores habituales";

    PREVIEW = "Preview" | "Prévia" | "Vista previa";
    DESKTOP = "Desktop" | "Computador" | "Ordenador";
    PHONE = "Phone" | "Celular" | "Móvil";

    CODE = "Code" | "Código" | "Código";
    IFRAME = "iframe" | "iframe" | "iframe";
    ELEMENT = "Element" | "Elemento" | "Elemento";
    WORDPRESS = "WordPress" | "WordPress" | "WordPress";
    PUBLIC_ADDRESS = "Readers can’t reach this local address. Where will Gridcade be published?"
        | "Os leitores não alcançam este endereço local. Onde o Gridcade será publicado?"
        | "Los lectores no llegan a esta dirección local. ¿Dónde se publicará Gridcade?";
    ADDRESS_FIRST = "Give the address first" | "Informe antes o endereço" | "Indica antes la dirección";
    PASTE_IFRAME = "Paste this into your page’s HTML" | "Cole isto no HTML da sua página" | "Pega esto en el HTML de tu página";
    PASTE_ELEMENT = "Paste this into your page’s HTML. It follows the page’s width, language and theme"
        | "Cole isto no HTML da sua página. Segue a largura, o idioma e o tema dela"
        | "Pega esto en el HTML de tu página. Sigue su ancho, su idioma y su tema";
    PASTE_SHORTCODE = "With Gridcade’s plugin installed, paste this into a Shortcode block"
        | "Com o plugin do Gridcade instalado, cole isto em um bloco Shortcode"
        | "Con el plugin de Gridcade instalado, pega esto en un bloque Shortcode";
}
