//! Sound through the socket of PulseAudio or PipeWire, which needs no library at all.

use std::io::{BufReader, Read};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::{fs, thread};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply, GetSinkInfo,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply, SinkInfo,
};

use super::{CHANNELS, FillSamples, PERIOD_MILLISECONDS, SAMPLE_RATE, SAMPLES_A_SECOND};

const SAMPLE_BYTES: u32 = size_of::<f32>() as u32;
const PERIOD_BYTES: u32 = SAMPLES_A_SECOND as u32 * PERIOD_MILLISECONDS / 1000 * SAMPLE_BYTES;
/// How far ahead of the speaker the server is kept.
const PERIODS_AHEAD: u32 = 4;

/// Dropping it closes the connection, which ends the thread that feeds it.
pub struct PulseStream(UnixStream);

impl Drop for PulseStream {
    fn drop(&mut self) {
        let _ = self.0.shutdown(Shutdown::Both);
    }
}

pub fn play(fill: impl FillSamples) -> Option<PulseStream> {
    let mut server = PulseServer::connect()?;
    let opened = server.ask(Command::CreatePlaybackStream(PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: CHANNELS,
            sample_rate: SAMPLE_RATE as u32,
        },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: PERIODS_AHEAD * PERIOD_BYTES,
            minimum_request_length: PERIOD_BYTES,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props: named(Prop::MediaName),
        ..PlaybackStreamParams::default()
    }))?;
    let stream = PulseStream(server.socket.get_ref().try_clone().ok()?);
    thread::Builder::new().name("pulse".into()).spawn(move || server.feed(&opened, fill)).ok()?;
    Some(stream)
}

pub fn device_name() -> Option<String> {
    let default = GetSinkInfo { index: None, name: Some(protocol::DEFAULT_SINK.into()) };
    let sink: SinkInfo = PulseServer::connect()?.ask(Command::GetSinkInfo(default))?;
    Some(sink.description.unwrap_or(sink.name).to_string_lossy().into_owned())
}

struct PulseServer {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl PulseServer {
    fn connect() -> Option<Self> {
        let socket = BufReader::new(UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?);
        let mut server = Self { socket, version: protocol::MAX_VERSION };
        // A server that knows the user by the socket still wants a cookie of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let accepted: AuthReply = server.ask(Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(accepted.version);
        server.ask::<SetClientNameReply>(Command::SetClientName(named(Prop::ApplicationName)))?;
        Some(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Option<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version).ok()?;
        protocol::read_reply_message(&mut self.socket, self.version).ok().map(|(_, reply)| reply)
    }

    /// Sends as much as the server asks for, until the connection ends.
    fn feed(mut self, stream: &CreatePlaybackStreamReply, fill: impl FillSamples) -> Option<()> {
        let mut wanted = stream.requested_bytes;
        loop {
            // The server drops a client that sends an empty block.
            if wanted > 0 {
                let mut samples = vec![0.0; (wanted / SAMPLE_BYTES) as usize];
                fill(&mut samples);
                let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
                protocol::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0).ok()?;
            }
            wanted = self.next_request()?;
        }
    }

    /// How many bytes the next message asks for. It is read whole, so that an unknown one is skipped.
    fn next_request(&mut self) -> Option<u32> {
        let length = protocol::read_descriptor(&mut self.socket).ok()?.length;
        let mut message = Vec::new();
        self.socket.by_ref().take(length.into()).read_to_end(&mut message).ok()?;
        match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
            Ok((_, Command::Request(request))) => Some(request.length),
            _ => Some(0),
        }
    }
}

fn named(property: Prop) -> Props {
    let mut props = Props::new();
    props.set(property, c"termkreep");
    props
}
