/** Drives a stock Firefox over WebDriver BiDi. Playwright needs a build of its own, or commands that Firefox ESR lacks. */
import puppeteer from "puppeteer-core";
import { installed } from "./installed.ts";

/** Besides what Puppeteer turns off. The site's address is a number, so no name need be looked up at all. */
const noBackgroundNetworking = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "telemetry.fog.test.localhost_port": -1,
  "toolkit.telemetry.server": "",
};

export const launchFirefox = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: installed("FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: noBackgroundNetworking,
    // Without this, a release ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    timeout: 120_000,
  });
