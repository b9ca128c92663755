// A fresh WordPress on MariaDB, from Debian's packages, in a folder of its own and on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { fromDebian, fromDebianUnstable } from "./install.js";

/** Of the users "administrator" and "author". */
export const PASSWORD = "heads or tails";

const config = (socket, url, log) => `<?php
const DB_NAME = 'blog', DB_USER = '${userInfo().username}', DB_PASSWORD = '', DB_HOST = 'localhost:${socket}';
const DB_CHARSET = 'utf8mb4', WP_HOME = '${url}', WP_SITEURL = '${url}', FS_METHOD = 'direct';
const WP_HTTP_BLOCK_EXTERNAL = true, DISABLE_WP_CRON = true, AUTOMATIC_UPDATER_DISABLED = true;
const WP_DEBUG = true, WP_DEBUG_DISPLAY = false, WP_DEBUG_LOG = '${log}';
$table_prefix = 'wp_';
require ABSPATH . 'wp-settings.php';`;

const INSTALL = `const WP_INSTALLING = true;
function wp_new_blog_notification() {}
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('A blog', 'administrator', 'administrator@blog.example', false, '', '${PASSWORD}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
foreach (['show_avatars', 'default_pingback_flag'] as $option) update_option($option, 0);
update_option('permalink_structure', '');`;

/** The least that makes a theme of the older kind, which prints its head before it reads the post. */
const CLASSIC_THEME = {
  "style.css": "/* Theme Name: Classic */",
  "index.php": `<!doctype html><html <?php language_attributes() ?>><head><?php wp_head() ?></head>
<body><?php the_post(); the_content(); wp_footer() ?></body></html>`,
};

/** The current WordPress, and the packages that its links lead to. */
const CURRENT = `wordpress wordpress-theme-twentytwentyfive libjs-cropper libjs-jquery-ui libjs-lodash libjs-underscore
  libphp-phpmailer php-getid3`.split(/\s+/);

/** Calls `use` with the blog's address, its log's path, its theme of blocks, and a way to run PHP inside it. */
export async function withWordPress(isCurrent, use) {
  fromDebian("wordpress", "wordpress-theme-twentytwentythree", "php-cli", "php-mysql", "php-xml", "mariadb-server");
  const root = isCurrent ? fromDebianUnstable("wordpress", ...CURRENT) : "";
  const blockTheme = isCurrent ? "twentytwentyfive" : "twentytwentythree";
  // A socket's path must be short.
  const top = mkdtempSync(join(tmpdir(), "coin-wordpress-"));
  const [folder, socket, log] = ["blog", "socket", "log"].map((name) => join(top, name));
  const address = `127.0.0.1:${await findFreePort("127.0.0.1")}`;
  const url = `http://${address}`;
  const php = (code) => execFileSync("php", ["-r", code], { cwd: folder, stdio: "pipe" });
  const stops = [];
  function start(command, options, env) {
    const server = spawn(command, options, { detached: true, stdio: "ignore", env: { ...process.env, ...env } });
    const closed = once(server, "close");
    // Its workers are in its group.
    stops.push(() => server.exitCode === null && process.kill(-server.pid) && closed);
  }

  try {
    // The package's .htaccess is a link to a file that we do not need.
    execFileSync("sh", ["-c", 'mkdir "$0" && cp -rL "$1"/usr/share/wordpress/* "$0"', folder, root]);
    writeFileSync(join(folder, "wp-config.php"), config(socket, url, log));
    // Its absence would be an error in the console.
    writeFileSync(join(folder, "favicon.ico"), "");
    const theme = join(folder, "wp-content/themes/classic");
    mkdirSync(theme);
    for (const [name, text] of Object.entries(CLASSIC_THEME)) writeFileSync(join(theme, name), text);

    const database = ["--no-defaults", `--datadir=${join(top, "data")}`, `--user=${userInfo().username}`];
    execFileSync("mariadb-install-db", [...database, "--skip-test-db"], { stdio: "pipe" });
    start("/usr/sbin/mariadbd", [...database, `--socket=${socket}`, "--skip-networking"]);
    const create = ["--no-defaults", `--socket=${socket}`, "--execute=create database blog"];
    await expect(() => execFileSync("mariadb", create, { stdio: "pipe" })).toPass({ timeout: 60_000 });
    php(`${INSTALL} switch_theme('${blockTheme}');`);
    start("php", ["-S", address, "-t", folder], { PHP_CLI_SERVER_WORKERS: "3" });
    await expect(() => fetch(url)).toPass({ timeout: 60_000 });
    await use({ url, log, blockTheme, php: (code) => php(`require 'wp-load.php'; ${code}`) });
  } finally {
    for (const stop of stops) await stop();
    rmSync(top, { recursive: true });
  }
}
