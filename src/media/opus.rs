//! Writes Ogg Opus (RFC 7845), the one format that Discord plays as a voice message.

use std::io::{self, Cursor};

use ogg::{PacketReader, PacketWriteEndInfo, PacketWriter};
use opus_rs::{Application, OpusEncoder};

use super::sound::RATE;

const BITS_A_SECOND: usize = 32_000;

/// 20 ms.
const PACKET_SAMPLES: usize = RATE / 50;
const MAX_PACKET_BYTES: usize = 1276;
const PACKETS_A_PAGE: usize = 50;

/// The encoder's delay in samples, which a player skips.
const PRE_SKIP: usize = 312;

/// `sound` is one channel at [`RATE`].
pub fn encode(sound: &[f32]) -> io::Result<Vec<u8>> {
    let mut encoder =
        OpusEncoder::new(RATE as i32, 1, Application::Voip).map_err(io::Error::other)?;
    encoder.bitrate_bps = BITS_A_SECOND as i32;
    let end = sound.len() + PRE_SKIP;
    let mut padded = sound.to_vec();
    padded.resize(end.next_multiple_of(PACKET_SAMPLES), 0.0);

    let mut buffer = [0; MAX_PACKET_BYTES];
    let mut packets = Vec::new();
    for samples in padded.chunks(PACKET_SAMPLES) {
        let length = encoder.encode(samples, PACKET_SAMPLES, &mut buffer);
        packets.push(buffer[..length.map_err(io::Error::other)?].to_vec());
    }
    write(&packets, end)
}

/// Whether `file` is laid out exactly as [`encode`] does it, and so holds nothing but sound.
pub fn is_encoded(file: &[u8]) -> bool {
    let mut reader = PacketReader::new(Cursor::new(file));
    let mut packets = Vec::new();
    let mut end = 0;
    for packet in std::iter::from_fn(|| reader.read_packet().ok()?).skip(2) {
        end = packet.absgp_page() as usize;
        packets.push(packet.data);
    }
    let bits = packets.iter().map(Vec::len).sum::<usize>() * 8;
    end.div_ceil(PACKET_SAMPLES) == packets.len()
        && bits <= packets.len() * 2 * BITS_A_SECOND * PACKET_SAMPLES / RATE
        && write(&packets, end).is_ok_and(|written| written == file)
}

/// `end` is the sample at which a player stops.
fn write(packets: &[Vec<u8>], end: usize) -> io::Result<Vec<u8>> {
    const STREAM: u32 = 1;
    let head = [
        b"OpusHead".as_slice(),
        &[1, 1], // version, channels
        &(PRE_SKIP as u16).to_le_bytes(),
        &(RATE as u32).to_le_bytes(),
        &[0, 0, 0], // gain, channel mapping
    ];
    let tags = b"OpusTags\x08\0\0\0wordhall\0\0\0\0";

    let mut writer = PacketWriter::new(Vec::new());
    writer.write_packet(head.concat(), STREAM, PacketWriteEndInfo::EndPage, 0)?;
    writer.write_packet(&tags[..], STREAM, PacketWriteEndInfo::EndPage, 0)?;
    for (count, packet) in (1..).zip(packets) {
        let ending = match count {
            _ if count == packets.len() => PacketWriteEndInfo::EndStream,
            _ if count % PACKETS_A_PAGE == 0 => PacketWriteEndInfo::EndPage,
            _ => PacketWriteEndInfo::NormalPacket,
        };
        let position = end.min(count * PACKET_SAMPLES) as u64;
        writer.write_packet(packet.as_slice(), STREAM, ending, position)?;
    }
    Ok(writer.into_inner())
}
