<?php

/**
 * Finds the shortcodes. WordPress runs them only after it has curled their quotes and made paragraphs
 * of their lines, so each is made into its element earlier, and a mark holds its place meanwhile.
 */

declare(strict_types=1);

namespace Gridcade;

const MARK = 'gridcade_mark';
/** Each shortcode, with the attributes that it needn't be given. */
const DEFAULTS = ['gridcade' => [], 'pgn' => ['game' => 'chess', 'view' => 'read']];

function add_shortcodes(): void
{
    foreach (array_keys(DEFAULTS) as $tag) {
        if (!shortcode_exists($tag)) {
            add_shortcode($tag, __NAMESPACE__ . '\run_late');
        }
    }
    add_shortcode(MARK, fn (array|string $mark): string => elements()[$mark[0] ?? ''] ?? '');
}

/** @return string[] The shortcodes that no other plugin has taken. */
function own_tags(): array
{
    $is_own = fn (string $tag): bool => ($GLOBALS['shortcode_tags'][$tag] ?? null) === __NAMESPACE__ . '\run_late';
    return array_filter(array_keys(DEFAULTS), $is_own);
}

/** The elements that wait for their marks. */
function elements(): \ArrayObject
{
    static $elements;
    return $elements ??= new \ArrayObject();
}

function has_own_shortcode(string $content): bool
{
    return own_tags() && preg_match('/(?<!\[)\[(' . implode('|', own_tags()) . ')[\s\]\/]/', $content);
}

/** In the head, the script holds each element's room before the post is first drawn. */
function enqueue_if_needed(): void
{
    foreach ($GLOBALS['wp_query']->posts ?? [] as $post) {
        if (has_own_shortcode($post->post_content ?? '')) {
            enqueue_script();
        }
    }
}

function set_aside(mixed $content): mixed
{
    if (!is_string($content) || !has_own_shortcode($content)) {
        return $content;
    }
    // Unlike WordPress's own pattern, this doesn't close one shortcode with the end of the next.
    $pattern = '/(\[?)\[(' . implode('|', own_tags()) . ')(?![\w-])([^\]]*+)\]'
        . '(?:([^\[]*+(?:\[(?!\/?\2[\s\]])[^\[]*+)*+)\[\/\2\])?(\]?)/';
    // This hides the brackets inside HTML tags. Replacing a part of a tag could change what the rest of it means.
    $outside_tags = do_shortcodes_in_html_tags($content, true, own_tags());
    $marked = preg_replace_callback($pattern, __NAMESPACE__ . '\mark', $outside_tags);
    return $marked === null ? $content : unescape_invalid_shortcodes($marked);
}

/** @param string[] $match */
function mark(array $match): string
{
    [$whole, $before, $tag, $attributes, $text, $after] = $match;
    // Double brackets show a shortcode instead of running it.
    if ($before && $after) {
        return $whole;
    }
    elements()->append(element(typed_attributes($attributes) + DEFAULTS[$tag], typed_text($text)));
    return sprintf('%s[%s %d]%s', $before, MARK, count(elements()) - 1, $after);
}

/** Where a theme calls do_shortcode itself, the text may have been through wptexturize. */
function run_late(array|string $attributes, ?string $text, string $tag): string
{
    $attributes = array_map(__NAMESPACE__ . '\typed_value', $attributes ?: []);
    return element($attributes + DEFAULTS[$tag], typed_text(untexturize($text ?? '')));
}
