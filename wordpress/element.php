<?php

/**
 * Writes a <grid-cade>. All that comes from an author is escaped here.
 */

declare(strict_types=1);

namespace Gridcade;

/** Any plain name may be a parameter, but for those that mean something to HTML. */
const PARAMETER = '/^(?!on|(accesskey|autofocus|contenteditable|hidden|is|nonce|popover|site|slot|style)$)[a-z]+$/D';
const LINK_TEXTS = ['en' => 'Open in Gridcade', 'pt' => 'Abrir no Gridcade', 'es' => 'Abrir en Gridcade'];
/** A longer text is left out of the link for readers without scripts. */
const MOST_LINKED_BYTES = 4000;

function site_url_of(string $file): string
{
    return plugins_url("site/$file", __FILE__);
}

function enqueue_script(): void
{
    wp_enqueue_script('gridcade', site_url_of('embed.js'), [], (string) filemtime(__DIR__ . '/site/embed.js'));
}

/** Later filters must find no shortcode and no line in it. */
function escape(string $text): string
{
    $html = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    return strtr($html, ['[' => '&#091;', ']' => '&#093;', "\n" => '&#10;', "\r" => '']);
}

/** @param array<string|int, string> $attributes */
function element(array $attributes, string $text): string
{
    enqueue_script();
    $is_parameter = fn (string|int $name): bool => (bool) preg_match(PARAMETER, (string) $name);
    $parameters = array_filter($attributes, $is_parameter, ARRAY_FILTER_USE_KEY);
    if (isset($parameters['src'])) {
        $parameters['src'] = source_url(trim($parameters['src']));
    }
    $html = '<grid-cade';
    foreach ($parameters + ['site' => site_url_of('')] as $name => $value) {
        $html .= sprintf(' %s="%s"', $name, escape($value));
    }
    // Block themes texturize the finished page once more, but for its code.
    $content = trim($text) === '' ? '' : '<template><code>' . escape($text) . '</code></template>';
    return "$html>$content" . link_to($parameters, $text) . '</grid-cade>';
}

/** @param array<string, string> $parameters */
function link_to(array $parameters, string $text): string
{
    $name = ['chess' => 'pgn', 'sokoban' => 'set'][$parameters['game'] ?? ''] ?? null;
    if ($name && trim($text) !== '' && strlen($text) <= MOST_LINKED_BYTES) {
        $parameters[$name] = $text;
    }
    $url = site_url_of('index.html#') . http_build_query($parameters, '', '&');
    return sprintf('<a href="%s">%s</a>', escape($url), LINK_TEXTS[substr(get_locale(), 0, 2)] ?? LINK_TEXTS['en']);
}

/** From an address, or from the id or the name of a file in the media library. */
function source_url(string $src): string
{
    if (str_contains($src, '/')) {
        return esc_url_raw($src, ['http', 'https']);
    }
    $id = preg_match('/^\d+$/D', $src) ? (int) $src : attachment_named($src);
    $is_readable = $id && (get_post_status($id) === 'publish' || current_user_can('read_post', $id));
    // The reader is then told that this file is missing.
    return ($is_readable ? wp_get_attachment_url($id) : false) ?: site_url_of('missing/' . rawurlencode($src));
}

/** The latest upload of that name, or 0. */
function attachment_named(string $name): int
{
    $file = '(^|/)' . preg_quote(sanitize_file_name($name)) . '$';
    $query = ['key' => '_wp_attached_file', 'value' => $file, 'compare' => 'REGEXP'];
    return get_posts(['post_type' => 'attachment', 'meta_query' => [$query], 'fields' => 'ids'])[0] ?? 0;
}
