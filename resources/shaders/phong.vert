#version 150 core

in vec3 vertexPosition;
in vec3 vertexNormal;

uniform mat4 localToClip;
uniform mat4 localToWorld; // measured from the eye, so that floats keep their digits
uniform mat4 forNormals;

out vec3 position;
out vec3 normal;

void main() {
    position = (localToWorld * vec4(vertexPosition, 1.0)).xyz;
    normal = normalize(mat3(forNormals) * vertexNormal);
    gl_Position = localToClip * vec4(vertexPosition, 1.0);
}
