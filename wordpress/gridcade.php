<?php

/**
 * Plugin Name: Gridcade
 * Description: Snake, Sokoban and Chess in a post: [gridcade game="snake"], or a game between [pgn] and [/pgn].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 8.0
 * License: MIT
 * Update URI: false
 */

declare(strict_types=1);

namespace Gridcade;

defined('ABSPATH') || exit;

require __DIR__ . '/element.php';
require __DIR__ . '/shortcodes.php';
require __DIR__ . '/typed.php';
require __DIR__ . '/uploads.php';

// Late, so that another chess plugin keeps its [pgn].
add_action('init', __NAMESPACE__ . '\add_shortcodes', 100);
add_action('wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_if_needed');

foreach (['the_content', 'widget_text_content', 'widget_block_content'] as $gridcade_hook) {
    // Before addresses become embeds, and again for what reusable blocks have brought.
    add_filter($gridcade_hook, __NAMESPACE__ . '\set_aside', 7);
    add_filter($gridcade_hook, __NAMESPACE__ . '\set_aside', 9);
}

add_filter('upload_mimes', __NAMESPACE__ . '\allow_uploads');
add_filter('wp_check_filetype_and_ext', __NAMESPACE__ . '\check_upload', 10, 3);
