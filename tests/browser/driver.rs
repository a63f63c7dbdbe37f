//! Chromium without a window, by way of `chromedriver`. It can reach nothing but loopback.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const PHONE: [u32; 2] = [360, 740];
pub const ENTER: &str = "\u{e007}";
pub const DOWN: &str = "\u{e015}";
/// WebDriver's name for an element's id.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE: Duration = Duration::from_secs(150);

/// Each is a browser of its own, so that it is in sight all the time.
pub struct Tab {
    driver: Child,
    client: reqwest::Client,
    session: String,
    pub downloads: TempDir,
}

impl Tab {
    pub async fn open(address: &str) -> Self {
        let downloads = TempDir::new().unwrap();
        let mut command = Command::new("chromedriver");
        command
            .arg("--port=0")
            .env("TMPDIR", downloads.path())
            .stdout(Stdio::piped())
            .process_group(0);
        let mut driver = command.spawn().expect("chromedriver is installed");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let started = lines.find(|line| line.contains("started successfully")).unwrap();
        let port = started.trim_end_matches('.').rsplit(' ').next().unwrap();
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let mut tab =
            Self { driver, client, session: format!("http://127.0.0.1:{port}/session"), downloads };

        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-component-update",
            "--disable-dev-shm-usage",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        args.extend(geteuid().is_root().then_some("--no-sandbox"));
        let prefs = json!({ "download.default_directory": tab.downloads.path(), "intl.accept_languages": "en" });
        let options = json!({ "goog:chromeOptions": { "args": args, "prefs": prefs } });
        let made =
            tab.post("", json!({ "capabilities": { "alwaysMatch": options } })).await.unwrap();
        tab.session += &format!("/{}", made["sessionId"].as_str().unwrap());
        tab.look(PHONE, "light").await;
        tab.post("/url", json!({ "url": address })).await.unwrap();
        tab.shows("not Discord").await;
        tab
    }

    pub async fn post(&self, path: &str, body: Value) -> Result<Value, Value> {
        let response =
            self.client.post(format!("{}{path}", self.session)).json(&body).send().await.unwrap();
        let is_done = response.status().is_success();
        let value = response.json::<Value>().await.unwrap()["value"].take();
        if is_done { Ok(value) } else { Err(value) }
    }

    async fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
            .await
            .unwrap()
    }

    pub async fn look(&self, [width, height]: [u32; 2], scheme: &str) {
        let size = json!({ "width": width, "height": height, "deviceScaleFactor": 2, "mobile": width < 600 });
        self.devtools("Emulation.setDeviceMetricsOverride", size).await;
        let features = json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] });
        self.devtools("Emulation.setEmulatedMedia", features).await;
    }

    pub async fn photograph(&self, file: &Path) {
        self.until("every picture", async || {
            (self.read("[...document.images].every(it => it.complete)").await == true).then_some(())
        })
        .await;
        let picture = self.devtools("Page.captureScreenshot", json!({})).await;
        std::fs::write(file, BASE64_STANDARD.decode(picture["data"].as_str().unwrap()).unwrap())
            .unwrap();
    }

    pub async fn read(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
            .await
            .unwrap()
    }

    pub async fn text(&self) -> String {
        self.read("document.body.innerText").await.as_str().unwrap().into()
    }

    pub async fn until<T>(&self, what: &str, found: impl AsyncFn() -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = found().await {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "{what} never came:\n{}", self.text().await);
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    pub async fn shows(&self, text: &str) {
        self.until(text, async || self.text().await.contains(text).then_some(())).await;
    }

    /// Does something to the last element that an XPath finds, unless it has gone meanwhile.
    async fn try_on(&self, path: &str, action: &str, body: Value) -> Option<Value> {
        let query = json!({ "using": "xpath", "value": format!("({path})[last()]") });
        let element = self.post("/element", query).await.ok()?;
        self.post(&format!("/element/{}/{action}", element[ELEMENT].as_str()?), body).await.ok()
    }

    pub async fn click(&self, path: &str) {
        self.until(path, async || self.try_on(path, "click", json!({})).await).await;
    }

    /// The newest button whose label starts so. `false` if there is none to press.
    pub async fn try_to_press(&self, label: &str) -> bool {
        let path = format!("//button[starts-with(., '{label}') and not(@aria-disabled='true')]");
        self.try_on(&path, "click", json!({})).await.is_some()
    }

    pub async fn press(&self, label: &str) {
        self.until(label, async || self.try_to_press(label).await.then_some(())).await;
    }

    pub async fn type_into(&self, id: &str, keys: &str) {
        self.try_on(&format!("//*[@id='{id}']"), "value", json!({ "text": keys })).await.unwrap();
    }

    pub async fn say(&self, line: &str) {
        self.type_into("line", &format!("{line}{ENTER}")).await;
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.driver), Signal::KILL);
        let _ = self.driver.wait();
    }
}
