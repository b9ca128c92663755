<?php
/**
 * Plugin Name: 64 Coins
 * Description: Type [coin-puzzle] in a post for the two boards, [coin-puzzle kind="cube"] for a figure, or [coin-puzzle player="first"] for the game.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace CoinPuzzle;

defined('ABSPATH') || exit;

const VERSION = '{version}';

function enqueue_script(string $name): void
{
    wp_enqueue_script("coin-puzzle/$name", plugins_url("$name.js", __FILE__), [], VERSION, true);
}

function enqueue_style(): void
{
    wp_enqueue_style('coin-puzzle', plugins_url('space.css', __FILE__), [], VERSION);
}

/** An Author may not write HTML, so nothing else is copied: `onclick` and `style` are attributes too. */
function written(array $attributes, array $allowed): string
{
    $html = '';
    foreach ($attributes as $name => $value) {
        if (in_array($name, [...$allowed, 'id', 'lang'], true) || preg_match('/^text-[a-z\d-]+$/D', $name)) {
            $html .= sprintf(' %s="%s"', $name, esc_attr($value));
        }
    }
    return $html;
}

/** `pt-BR` finds `pt`. */
function closest(string $language, array $known): string
{
    while ($language !== '' && !isset($known[$language])) {
        $language = preg_replace('/-?[^-]*$/D', '', $language);
    }
    return $language ?: 'en';
}

add_shortcode('coin-puzzle', function ($attributes, $content) {
    $attributes = $attributes ?: [];
    $catalogue = wp_json_file_decode(__DIR__ . '/catalogue.json', ['associative' => true]);
    $tag = isset($attributes['kind']) ? 'coin-figure' : (isset($attributes['player']) ? 'coin-game' : 'coin-puzzle');
    $language = closest($attributes['lang'] ?? get_bloginfo('language'), $catalogue['fallbacks']);
    $fallback = esc_html(trim(wp_strip_all_tags($content ?? '')) ?: $catalogue['fallbacks'][$language]);
    if (is_feed()) {
        return sprintf('<p><a href="%s">%s</a></p>', esc_url(get_permalink()), $fallback);
    }

    enqueue_style();
    enqueue_script($tag === 'coin-puzzle' ? 'coin-puzzle' : 'coin-explainer');
    if ($language !== 'en') {
        enqueue_script("lang/$language");
    }
    $class = $tag === 'coin-puzzle' ? ' class="coin-puzzle-space"' : '';
    $written = written($attributes, $catalogue['attributes'][$tag]);
    return "<div class=\"coin-puzzle-room\"><$tag$class$written>$fallback</$tag></div>";
});

// WordPress would curl the quotes of a shortcode that has a bare `>` in it.
add_filter('the_content', function ($content) {
    return preg_replace_callback('/\[coin-puzzle\s[^\]<]*\]/', fn ($found) => strtr($found[0], ['>' => '&gt;']), $content);
}, 9);

// The theme's own scripts need not wait for ours.
add_filter('script_loader_tag', function ($tag, $handle) {
    return strpos($handle, 'coin-puzzle/') === 0 ? str_replace('<script ', '<script async ', $tag) : $tag;
}, 10, 2);

// A classic theme prints its head before it meets the shortcode, and the space must be held from the start.
add_action('wp_enqueue_scripts', function () {
    foreach ($GLOBALS['wp_query']->posts ?? [] as $post) {
        if (has_shortcode($post->post_content ?? '', 'coin-puzzle')) {
            enqueue_style();
        }
    }
});

// The larger script has the two boards too.
add_action('wp_footer', function () {
    if (wp_script_is('coin-puzzle/coin-explainer')) {
        wp_dequeue_script('coin-puzzle/coin-puzzle');
    }
});
