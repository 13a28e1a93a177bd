FROM rust:1-slim-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked && mkdir /data

# It has CA certificates and time zones, and no shell.
FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /source/target/release/wordhall /usr/local/bin/
COPY --from=build --chown=nonroot:nonroot /data /data
COPY LICENSE wordlists/NOTICE.md /usr/share/doc/wordhall/
COPY src/render/chart/font/LICENSE.txt /usr/share/doc/wordhall/FONT-LICENSE.txt
USER nonroot
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/wordhall"]
