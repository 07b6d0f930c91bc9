//! The link's secret, the cipher that it yields, and each seat's signature.

use chacha20poly1305::{AeadInOut, ChaCha20Poly1305, KeyInit};
use ed25519_compact::{KeyPair, PublicKey, Seed, Signature, sha512};

use super::fields::word;
use crate::chess::remote::hex;

const SECRET_BYTES: usize = 16;
const NONCE_BYTES: usize = 12;
const TAG_BYTES: usize = 16;

/// Signs and checks text. The simulation has a cheap stand-in, to run its many schedules in seconds.
pub trait Signer: Send {
    /// The public key, as one word.
    fn key(&self) -> &str;
    /// The signature as one word, a space, and the body.
    fn sign(&self, body: &str) -> String;
    fn verify(&self, key: &str, signed: &str) -> bool;
}

/// Signed text without its signature.
pub(super) fn body(mut signed: &str) -> &str {
    word(&mut signed);
    signed
}

/// An Ed25519 key that serves one invitation only.
pub struct SeatKey {
    pair: KeyPair,
    public: String,
}

impl SeatKey {
    /// `None` for a seed of zeros, the mark of a broken source of randomness.
    pub fn new(seed: [u8; 32]) -> Option<Self> {
        let pair = KeyPair::try_from_seed(Seed::new(seed)).ok()?;
        Some(Self { public: hex::encode(&*pair.pk), pair })
    }
}

impl Signer for SeatKey {
    fn key(&self) -> &str {
        &self.public
    }

    fn sign(&self, body: &str) -> String {
        hex::encode(&*self.pair.sk.sign(body, None)) + " " + body
    }

    fn verify(&self, key: &str, mut signed: &str) -> bool {
        let signature = hex::decode(word(&mut signed)).map(Signature::new);
        hex::decode(key)
            .map(PublicKey::new)
            .zip(signature)
            .is_some_and(|(key, by)| key.verify(signed, &by).is_ok())
    }
}

/// What the link holds: the game's secret, then the inviter's public key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation(String);

impl Invitation {
    pub fn new(secret: [u8; SECRET_BYTES], host: &SeatKey) -> Self {
        Self(hex::encode(&secret) + host.key())
    }

    pub fn parse(text: &str) -> Option<Self> {
        hex::decode::<{ SECRET_BYTES + PublicKey::BYTES }>(text.trim()).map(|bytes| Self(hex::encode(&bytes)))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub(crate) fn host_key(&self) -> &str {
        &self.0[2 * SECRET_BYTES..]
    }

    /// The game's name at the relay. It tells nothing of the secret.
    pub fn name(&self) -> String {
        hex::encode(&derive::<16>("name", self.0.as_bytes(), &[]))
    }
}

/// The cipher of those who have the link.
pub struct Cipher {
    aead: ChaCha20Poly1305,
    nonce_key: [u8; 32],
}

impl Cipher {
    pub fn new(invitation: &Invitation) -> Self {
        let key = |purpose| derive::<32>(purpose, invitation.0.as_bytes(), &[]);
        Self { aead: ChaCha20Poly1305::new(&key("cipher").into()), nonce_key: key("nonces") }
    }

    /// Nonce, ciphertext and tag. The nonce is a keyed hash of the message, so that many senders
    /// need neither a shared counter nor fresh randomness.
    pub fn seal(&self, message: &str) -> Vec<u8> {
        let nonce = derive::<NONCE_BYTES>("nonce", &self.nonce_key, message.as_bytes());
        let mut text = message.as_bytes().to_vec();
        match self.aead.encrypt_inout_detached(&nonce.into(), &[], text.as_mut_slice().into()) {
            Ok(tag) => [&nonce[..], &text, &tag].concat(),
            Err(_longer_than_256_gib) => Vec::new(),
        }
    }

    pub fn open(&self, sealed: &[u8]) -> Option<String> {
        let (&nonce, rest) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        let (text, &tag) = rest.split_last_chunk::<TAG_BYTES>()?;
        let mut text = text.to_vec();
        self.aead.decrypt_inout_detached(&nonce.into(), &[], text.as_mut_slice().into(), &tag.into()).ok()?;
        String::from_utf8(text).ok()
    }
}

/// The first bytes of a SHA-512 hash, which differs with its purpose.
pub(super) fn derive<const N: usize>(purpose: &str, key: &[u8], data: &[u8]) -> [u8; N] {
    let hash = sha512::Hash::hash([b"gridcade 1 ", purpose.as_bytes(), b"\n", key, data].concat());
    std::array::from_fn(|index| hash[index])
}
