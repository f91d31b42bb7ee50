FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/kakajale \
    && pip install -c constraints.txt hatchling \
    && pip wheel --no-deps --no-build-isolation --wheel-dir /wheel . \
    && /opt/kakajale/bin/pip install -c constraints.txt "$(ls /wheel/*.whl)[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/kakajale /opt/kakajale
RUN useradd --uid 10001 kakajale && install -d -o kakajale /data
ENV PATH=/opt/kakajale/bin:$PATH HTTP_HOST=0.0.0.0
USER kakajale
WORKDIR /data
VOLUME /data
ENTRYPOINT ["kakajale"]
CMD ["run"]
