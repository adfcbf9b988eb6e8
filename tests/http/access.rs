//! Who gets an answer, and what is left behind.

use std::fs;
use std::net::Ipv4Addr;

use crate::client::{Server, command};

const CHECK: &str = "GET /v2/check?language=de&text=Arbeitzimmer";

#[test]
fn it_listens_on_the_loopback_address_and_answers_to_its_names_only() {
    let server = Server::start();
    assert_eq!(server.address.ip(), Ipv4Addr::LOCALHOST);
    let status = |host: &str| server.request(CHECK, &format!("Host: {host}\r\n"), "").status;
    assert_eq!([&*server.address.to_string(), "LocalHost:1", "[::1]"].map(status), [200; 3]);
    assert_eq!(["page.invalid", "localhost.page.invalid", "127.0.0.1.invalid:80", ""].map(status), [403; 4]);
    assert_eq!(server.request(CHECK, "", "").status, 403);
}

#[test]
fn an_add_on_may_read_the_answers_and_a_web_page_may_not() {
    let server = Server::start();
    for line in [CHECK, "OPTIONS /v2/check"] {
        let from = |origin| server.request(line, &format!("Host: localhost\r\nOrigin: {origin}\r\n"), "");
        for add_on in ["moz-extension://1234", "chrome-extension://abcd"] {
            let response = from(add_on);
            assert!(response.status < 300 && response.headers.contains(&format!("allow-origin: {add_on}\r\n")));
        }
        for page in ["https://page.invalid", "http://localhost", "null"] {
            let response = from(page);
            assert!(response.status == 403 && !response.headers.contains("allow-origin"), "{response:?}");
        }
    }
}

#[test]
fn it_writes_no_file_and_logs_no_text() {
    let mut server = Server::start();
    assert_eq!(server.post("language=de&text=Arbeitzimmer").status, 200);
    assert_eq!(server.post("language=de&data=Arbeitzimmer").status, 400);
    assert_eq!(server.stop(), "");
    assert_eq!(fs::read_dir(server.home.path("")).unwrap().count(), 0);
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let second = command(&server.home, server.address.port()).output().unwrap();
    assert_eq!(second.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&second.stderr).contains(&format!("port {} is in use", server.address.port())));
}
