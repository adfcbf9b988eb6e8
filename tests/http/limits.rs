//! Bad, large, slow and many requests.

use std::thread;

use crate::client::{Response, Server};

const POST: &str = "POST /v2/check HTTP/1.1\r\nHost: localhost\r\n";
const LIMIT: usize = 4_000_000;

#[test]
fn a_bad_request_is_told_why() {
    let server = Server::start();
    let cases: [(&[u8], &str); 11] = [
        (b"text=a", "`language` is missing"),
        (b"language=de", "either the parameter `text` or `data`"),
        (b"language=de&text=a&data={}", "either the parameter `text` or `data`"),
        (b"language=de&data={", "`data` is not valid"),
        (b"language=de&data={}", "either `annotation` or `text`"),
        (br#"language=de&data={"annotation":[{"text":"a","markup":"b"}]}"#, "either `text` or `markup`"),
        (b"language=de&text=Pl%E4tze", "not UTF-8"),
        (b"language=de&text=Pl\xE4tze", "not UTF-8"),
        (b"language=de&text=a&level=high", "`level`"),
        (b"language=de&text=a&enabledOnly=true", "`enabledOnly` needs"),
        (br#"{"language": "de", "text": "a"}"#, "x-www-form-urlencoded"),
    ];
    for (body, reason) in cases {
        let response = server.post(body);
        assert!(response.status == 400 && response.body.contains(reason), "{reason}: {response:?}");
    }
    let status = |line| server.request(line, "Host: localhost\r\n", "").status;
    assert_eq!(["GET /check", "DELETE /v2/check", "GET /v2//languages/"].map(status), [404, 405, 200]);
}

#[test]
fn a_body_past_the_limit_is_refused_however_it_comes() {
    let server = Server::start();
    let body = |length: usize| format!("language=en&text={}", "a".repeat(length))[..length].to_owned();
    assert_eq!(server.post(body(LIMIT)).status, 200);
    assert_eq!(server.post(body(LIMIT + 1)).status, 413);
    assert_eq!(server.post(body(LIMIT * 5)).status, 413);

    let announced = format!("{POST}Content-Length: {}\r\n\r\n", LIMIT * 1000);
    let chunked = format!("{POST}Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{}", LIMIT * 5, body(LIMIT * 5));
    for request in [announced, chunked] {
        assert_eq!(Response::read(server.send(request.as_bytes())).status, 413);
    }
}

#[test]
fn slow_clients_hold_up_nobody() {
    let server = Server::start();
    let unfinished = ["", POST, &format!("{POST}Content-Length: 99\r\n\r\ntext=")];
    let _waiting: Vec<_> = unfinished.iter().cycle().take(60).map(|start| server.send(start.as_bytes())).collect();
    assert_eq!(server.post("language=de&text=Arbeitzimmer").matches().len(), 1);
}

#[test]
fn eight_clients_at_once_get_the_answers_of_one() {
    let server = Server::start();
    let ask = |client: usize| {
        let rule = ["wrong-link", "written-apart"][client % 2];
        let text = "Das Arbeitzimmer hat den Sicherheits Fehler. ".repeat(client + 1);
        (0..10).map(|_| server.matches(&[("language", "de"), ("text", &text), ("disabledRules", rule)])).collect()
    };
    let together: Vec<Vec<_>> = thread::scope(|scope| {
        let clients: Vec<_> = (0..8).map(|client| scope.spawn(move || ask(client))).collect();
        clients.into_iter().map(|client| client.join().unwrap()).collect()
    });
    assert_eq!(together, (0..8).map(ask).collect::<Vec<_>>());
    assert_eq!(together[7][0].len(), 8);
}
