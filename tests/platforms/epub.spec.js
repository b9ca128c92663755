// A book made by following the panel, put to the W3C's checker. Its chapter then opens in the browser.

import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { download, expect, openPanel, playExample, test, written } from "../browser/embedding/support.js";
import { writeFiles } from "../browser/support/fixtures.js";
import { fromDebian } from "./install.js";

const CONTAINER = `<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>`;

const PACKAGE = `<package version="3.0" unique-identifier="id" xmlns="http://www.idpf.org/2007/opf">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
  <dc:identifier id="id">coins</dc:identifier><dc:title>Coins</dc:title><dc:language>en</dc:language>
  <meta property="dcterms:modified">2020-01-01T00:00:00Z</meta>
</metadata>
<manifest>
  <item id="chapter" href="text/chapter.xhtml" media-type="application/xhtml+xml" properties="nav scripted"/>
  <item id="script" href="text/coin-puzzle.js" media-type="application/javascript"/>
</manifest>
<spine><itemref idref="chapter"/></spine></package>`;

const chapter = (snippet) => `<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">
<head><title>Coins</title></head>
<body><nav epub:type="toc"><ol><li><a href="chapter.xhtml">Coins</a></li></ol></nav>${snippet}</body></html>`;

test("the panel's steps make a valid EPUB, whose chapter works", async ({ page, visit }, info) => {
  fromDebian("epubcheck");
  await visit();
  await openPanel(page, { platform: "epub" });
  const script = await download(page, "Download coin-puzzle.js");
  writeFiles(info.outputPath("book"), {
    mimetype: "application/epub+zip",
    "META-INF/container.xml": CONTAINER,
    "book.opf": PACKAGE,
    "text/chapter.xhtml": chapter(await written(page)),
    [`text/${script.name}`]: script.bytes,
  });
  const check = ["-jar", "/usr/share/java/epubcheck.jar", info.outputPath("book"), "--mode", "exp"];
  expect(spawnSync("java", check, { encoding: "utf8" })).toMatchObject({ stderr: "", status: 0 });

  await page.goto(pathToFileURL(info.outputPath("book/text/chapter.xhtml")).href);
  await playExample(page.locator("coin-puzzle"));
});
