<?php

/**
 * From what an editor has stored, back to what the author typed.
 */

declare(strict_types=1);

namespace Gridcade;

function decode(string $html): string
{
    return str_replace("\u{a0}", ' ', html_entity_decode($html, ENT_QUOTES | ENT_HTML5, 'UTF-8'));
}

/** Only an editor's own tags go: a comment may hold a "<", and levels may be XML. */
function without_markup(string $html): string
{
    $tags = 'a|b|br|code|div|em|i|mark|p|pre|span|strong';
    return preg_replace("#<!--.*?-->|</?($tags)(\s[^<>]*)?/?>#s", '', $html) ?? '';
}

function typed_text(string $html): string
{
    $breaks = ['#<br\b[^<>]*>(\r?\n)?#' => "\n", '#</p>(\s*<!--.*?-->)*\s*#s' => "\n\n"];
    return decode(without_markup(preg_replace(array_keys($breaks), $breaks, $html) ?? ''));
}

function typed_value(string $html): string
{
    return decode(without_markup($html));
}

/** @return array<string|int, string> */
function typed_attributes(string $html): array
{
    // A shortcode that was copied from a web page has curly quotes around its values.
    $quote = '(?:[“”„″‘’′]|&\#(?:8220|8221|8243|8216|8217|8242);|&quot;)';
    $bare = preg_replace(['#<br\b[^<>]*>|&nbsp;#', '#\s/\s*$|(?<=["\'])/$#'], ' ', $html) ?? '';
    $straight = preg_replace("#=$quote(.*?)$quote(?=\s|$)#u", '="$1"', without_markup($bare)) ?? '';
    return array_map(__NAMESPACE__ . '\decode', shortcode_parse_atts($straight) ?: []);
}

/** Undoes what wptexturize does to quotes, "1...", dashes and "17x15". */
function untexturize(string $html): string
{
    return strtr($html, [
        '&#8220;' => '"', '&#8221;' => '"', '&#8243;' => '"', '&#8216;' => "'", '&#8217;' => "'", '&#8242;' => "'",
        '&#8230;' => '...', ' &#8211; ' => ' - ', '&#8211;' => '--', ' &#8212; ' => ' -- ', '&#8212;' => '---',
        '&#215;' => 'x',
    ]);
}
