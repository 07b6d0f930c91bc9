<?php

/**
 * Lets games and levels into the media library.
 */

declare(strict_types=1);

namespace Gridcade;

const EXTENSIONS = ['pgn', 'epd', 'xsb', 'sok', 'slc'];

/**
 * @param array<string, string> $types
 * @return array<string, string>
 */
function allow_uploads(array $types): array
{
    return $types + array_fill_keys(EXTENSIONS, 'text/plain');
}

/**
 * WordPress goes by a guess at the content, and would refuse XML, UTF-16 and whatever it knows as chess.
 *
 * @param array<string, string|false> $verdict
 * @return array<string, string|false>
 */
function check_upload(array $verdict, ?string $path, ?string $name): array
{
    $claimed = wp_check_filetype((string) $name);
    if (!in_array(strtolower((string) $claimed['ext']), EXTENSIONS, true) || !is_file((string) $path)) {
        return $verdict;
    }
    return (is_inert((string) file_get_contents($path)) ? $claimed : ['ext' => false, 'type' => false]) + $verdict;
}

/** Servers know no type for these files, so a browser guesses one. Nothing may pass for a page with scripts. */
function is_inert(string $content): bool
{
    if (preg_match('/^(\xFF\xFE|\xFE\xFF)[^<]{2}/', $content)) {
        return true;
    }
    if (!preg_match('/^(\xEF\xBB\xBF)?\s*</', $content)) {
        return !str_contains($content, "\0");
    }
    $is_collection = preg_match('/^(\xEF\xBB\xBF)?\s*(<\?xml\s[^>]*>\s*)?(<!--.*?-->\s*)*<SokobanLevels/s', $content);
    $may_run = '/xmlns(?!:xs[di]="http:\/\/www\.w3\.org\/2001\/XMLSchema(-instance)?")|^\s*<!|[\0\e]/';
    return $is_collection && !preg_match($may_run, $content);
}
