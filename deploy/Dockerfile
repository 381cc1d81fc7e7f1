# From the repository's root: docker build -f deploy/Dockerfile -t roundkeeper .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/roundkeeper \
    && /opt/roundkeeper/bin/pip install --no-cache-dir --constraint requirements.lock .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin roundkeeper \
    && install --directory --owner roundkeeper --group roundkeeper /data
COPY --from=build /opt/roundkeeper /opt/roundkeeper
ENV PATH=/opt/roundkeeper/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    ROUNDKEEPER_HOST=0.0.0.0 \
    ROUNDKEEPER_DATA=/data
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["roundkeeper"]
CMD ["serve"]
