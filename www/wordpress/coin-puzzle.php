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

require __DIR__ . '/tidy.php';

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

/** The code of the pack for a language: `pt-BR` finds `pt`. */
function closest(string $language, array $packs): string
{
    $language = strtolower($language);
    while ($language !== '' && !isset($packs[$language])) {
        $language = preg_replace('/-?[^-]*$/D', '', $language);
    }
    return $packs[$language] ?? 'en';
}

function plain(string $html): string
{
    return esc_html(wp_strip_all_tags(str_replace('<br', ' <br', $html), true));
}

/** What a widget shows, whatever its position. */
function summary(array $words, string $tag, array $attributes): string
{
    $figure = strtolower("$tag/" . ($attributes['kind'] ?? '') . '/');
    return $words[$figure . strtolower($attributes['step'] ?? '')] ?? $words[$figure] ?? $words['coin-puzzle//'];
}

function widget(array $attributes, string $content): string
{
    $catalogue = wp_json_file_decode(__DIR__ . '/catalogue.json', ['associative' => true]);
    $is_game = isset($attributes['player']) || isset($attributes['step']);
    $tag = isset($attributes['kind']) ? 'coin-figure' : ($is_game ? 'coin-game' : 'coin-puzzle');
    if (isset($attributes['lang'])) {
        // WordPress itself names a language pt_BR, which a browser does not know.
        $attributes['lang'] = strtr(trim($attributes['lang']), '_', '-');
    }
    $language = closest($attributes['lang'] ?? get_bloginfo('language'), $catalogue['packs']);
    $words = $catalogue['words'][$language];
    $fallback = plain($content) ?: esc_html(summary($words, $tag, $attributes));
    $source = esc_url($attributes['picture'] ?? '', ['http', 'https']);
    if ($source !== '') {
        $fallback = "<img src=\"$source\" alt=\"$fallback\">";
    }
    if (is_feed()) {
        $link = '<a href="' . esc_url(get_permalink()) . '">';
        return $source !== '' ? "<p>$link$fallback</a></p>" : "<p>$fallback $link" . esc_html($words['link']) . '</a></p>';
    }

    enqueue_style();
    enqueue_script($tag === 'coin-puzzle' ? 'coin-puzzle' : 'coin-explainer');
    if ($language !== 'en') {
        enqueue_script($tag === 'coin-puzzle' ? "lang/$language.boards" : "lang/$language");
    }
    $class = $tag === 'coin-puzzle' ? ' class="coin-puzzle-space"' : '';
    $written = written($attributes, $catalogue['attributes'][$tag]);
    return "<div class=\"coin-puzzle-room\"><$tag$class$written>$fallback</$tag></div>";
}

/** Shows the words that belong to no setting, as the 21 of `heads=17 21` does. */
function complaint(array $attributes): string
{
    $words = plain(implode(' ', array_filter($attributes, 'is_int', ARRAY_FILTER_USE_KEY)));
    $advice = 'Write each setting as <code>name="value"</code>, and end the shortcode with a square bracket.';
    return $words === '' ? '' : "<p lang=\"en\">The coin-puzzle shortcode cannot read “{$words}”. $advice</p>";
}

add_shortcode('coin-puzzle', function ($attributes, $content) {
    [$attributes, $content, $rest] = [$attributes ?: [], $content ?? '', ''];
    // A theme's templates and page builders pass no filter, so there we may be handed all up to a later closing tag.
    if (preg_match('/\[coin-puzzle(?![\w-])/', $content)) {
        [$content, $rest] = ['', do_shortcode(tidy("{$content}[/coin-puzzle]"))];
    }
    return widget($attributes, $content) . complaint($attributes) . $rest;
});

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
