//! What `pigdice try` answers and refuses. `tests/browser` has the page itself.

use reqwest::{Client, Method, RequestBuilder};
use serde_json::{Value, json};

use crate::offline::Shell;
use crate::trial::Trial;

fn call(trial: &Trial, method: Method, path: &str) -> RequestBuilder {
    Client::builder()
        .no_proxy()
        .build()
        .unwrap()
        .request(method, format!("{}{path}", trial.address))
}

async fn status(request: RequestBuilder) -> (u16, String) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

async fn messages(trial: &Trial, member: u64) -> Vec<Value> {
    let changes = call(trial, Method::GET, &format!("members/{member}/changes/0")).send().await;
    changes.unwrap().json::<Value>().await.unwrap()["messages"].as_array().unwrap().clone()
}

/// Gives the answer.
async fn say(trial: &Trial, member: u64, line: &str) -> Value {
    let action = call(trial, Method::POST, &format!("members/{member}/actions"));
    assert_eq!(status(action.json(&json!({ "type": line }))).await.0, 200);
    for _ in 0..1_000 {
        if let Some(answer) =
            messages(trial, member).await.into_iter().find(|it| it["typed"]["line"] == line)
        {
            return answer;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("{line} got no answer")
}

#[tokio::test]
async fn another_host_or_origin_and_a_malformed_request_are_refused_and_change_nothing() {
    let trial = Trial::start();
    let round =
        || call(&trial, Method::POST, "members/1/actions").json(&json!({ "type": "/dice round" }));
    let own = trial.address.trim_end_matches('/');
    for (header, value) in [
        ("host", "example.com"),
        ("host", &own.replace("http://127.0.0.1", "127.0.0.1.example.com")),
        ("origin", "http://example.com"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
    ] {
        let (code, advice) = status(round().header(header, value)).await;
        assert!(code == 403 && advice.contains(&trial.address), "{header}: {value}");
    }
    for (request, expected, advice) in [
        (round().body("{"), 400, "JSON"),
        (round().body(r#"{"dance":1}"#), 422, "expected `type` or `press`"),
        (call(&trial, Method::POST, "members/4/guests"), 404, "1 to 3"),
        (
            call(&trial, Method::PUT, "members/0").json(&json!({ "name": "", "language": "en" })),
            404,
            "1 to 3",
        ),
        (
            call(&trial, Method::PUT, "members/1").json(&json!({ "name": "", "language": "xx" })),
            422,
            "pt-BR",
        ),
        (call(&trial, Method::GET, "members/1/changes/soon"), 400, "soon"),
        (call(&trial, Method::GET, "..%2F.env"), 404, "The page is at /"),
    ] {
        let (code, said) = status(request).await;
        assert!(code == expected && said.contains(advice), "{code}: {said}");
    }
    assert_eq!(messages(&trial, 1).await, [Value::Null; 0]);
    assert_eq!(status(round().header("origin", own)).await.0, 200);
}

#[tokio::test]
async fn a_private_answer_and_its_file_are_sent_to_their_member_alone() {
    let trial = Trial::start();
    say(&trial, 2, "/dice round").await;
    say(&trial, 2, "/dice stop").await;
    let export = say(&trial, 2, "/pigdice export").await;
    assert_eq!([messages(&trial, 1).await.len(), messages(&trial, 2).await.len()], [2, 3]);
    let path = format!("files/{}/{}", export["id"], export["files"][0]["name"].as_str().unwrap());
    let fetch = |member| status(call(&trial, Method::GET, &format!("members/{member}/{path}")));
    assert_eq!([fetch(1).await.0, fetch(2).await.0], [404, 200]);
    let refusal = say(&trial, 2, "/pigadmin settings").await;
    assert!(refusal["text"].as_str().unwrap().contains("Manage Server"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_port_in_use_is_named_and_a_stop_leaves_nothing_behind() {
    use rustix::process::{Pid, Signal, kill_process};

    let mut trial = Trial::start();
    let port = trial.address.trim_end_matches('/').rsplit(':').next().unwrap();
    Shell::new().says(&format!("try --no-open --port {port}"), 2, "Choose another");
    say(&trial, 1, "/pig party").await;
    kill_process(Pid::from_child(&trial.program), Signal::INT).unwrap();
    assert!(trial.program.wait().unwrap().success());
    assert_eq!(
        trial.folder.path().read_dir().unwrap().count(),
        1,
        "only the .env that it did not read"
    );
}
