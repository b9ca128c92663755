<?php
// Rewrites our shortcodes, as people type them, into the form that WordPress reads rightly.

namespace CoinPuzzle;

defined('ABSPATH') || exit;

/**
 * Unlike WordPress's pattern, it lets brackets nest, and takes no closing tag that belongs to a later shortcode.
 * It never starts or ends inside an HTML tag, where a rewrite could turn an Author's text into attributes.
 */
const SHORTCODE = '~
    (?<html> <!--.*?--> | <[^<>]*> ) (*SKIP)(*FAIL) |
    (?<before> \[? ) \[coin-puzzle (?![\w-])
    (?<settings> (?: [^][<]++ | (?&html) | < | \[ (?!/?coin-puzzle) (?&settings) \] )*+ ) \]
    (?<enclosed> (?<!/\]) (?: [^[]++ | \[ (?!/?coin-puzzle(?![\w-])) )*+ \[/coin-puzzle\] )?
    (?<after> \]? )
~xs';

/** What an editor makes of a new line: a break, or a new paragraph with its block's comments. */
const NEW_LINE = '~(?:[ \t\r\n]|<br\s*/?>|</?p\b[^>]*>|<!-- /?wp:paragraph\b.*?-->)++~';

/** WordPress leaves these entities alone, where it would turn `&#91;` back into a bracket. */
const BRACKETS = ['[' => '&#091;', ']' => '&#093;'];

function tidy_one(array $found): string
{
    ['before' => $before, 'enclosed' => $enclosed, 'after' => $after] = $found;
    // WordPress would end the shortcode at a `]`, and curl its quotes after a `>`.
    $settings = strtr(preg_replace(NEW_LINE, ' ', $found['settings']), BRACKETS + ['<' => '&lt;', '>' => '&gt;']);
    if ($before && $after) {
        // Doubled brackets ask for the shortcode to be shown as typed.
        return strtr('[coin-puzzle' . esc_html($settings) . "]$enclosed", BRACKETS);
    }
    $ending = $enclosed ? "]$enclosed" : ' /]';
    return "{$before}[coin-puzzle" . preg_replace('~ ?/$~D', '', $settings) . $ending . $after;
}

function tidy(?string $content): ?string
{
    if (strpos($content ?? '', '[coin-puzzle') === false) {
        return $content;
    }
    return preg_replace_callback(SHORTCODE, __NAMESPACE__ . '\tidy_one', $content) ?? $content;
}

// After blocks are drawn, and before quotes are curled and paragraphs are made.
foreach (['the_content', 'widget_text_content', 'widget_block_content'] as $filter) {
    add_filter($filter, __NAMESPACE__ . '\tidy', 9);
}

// An excerpt has its shortcodes cut out before it meets those filters.
add_filter('content_pagination', fn ($pages) => array_map(__NAMESPACE__ . '\tidy', $pages));
