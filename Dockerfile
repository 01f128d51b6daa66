FROM python:3.11-slim

COPY pyproject.toml README.md /source/
COPY rules /source/rules
COPY render /source/render
COPY bot /source/bot
RUN pip install --no-cache-dir '/source[postgresql]' \
    && useradd --system --create-home --home-dir /data highfrontier

USER highfrontier
WORKDIR /data
VOLUME /data
ENTRYPOINT ["highfrontier"]
CMD ["run"]
