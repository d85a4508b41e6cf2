#version 150 core
// The formula of core/shading/phong-inl.h at its default options. A test holds the two together.

in vec3 position;
in vec3 normal;

// A place has w = 1 for a point, and w = 0 for a direction.
uniform vec4 eyePlace;
uniform vec4 lightPlace[8];

// Filled in before compiling: a loop of fixed length runs several times as fast on software OpenGL.
const int sourceCount = SOURCE_COUNT;

// Each is already divided by the scene's white.
uniform vec3 ambient;     // Ia ka
uniform vec4 diffuse[8];  // Ip kd
uniform vec4 specular[8]; // Ip ks
uniform float shininess;
uniform float handedness; // -1 where the object's scale mirrors it

out vec4 colour;

vec3 towards(vec4 place) {
    return normalize(place.xyz - place.w * position);
}

void main() {
    vec3 n = normalize(normal) * (gl_FrontFacing ? handedness : -handedness);
    vec3 v = towards(eyePlace);
    vec3 intensity = ambient;
    for (int i = 0; i < sourceCount; ++i) {
        vec3 l = towards(lightPlace[i]);
        float nDotL = dot(n, l);
        vec3 r = 2.0 * nDotL * n - l;
        float cosine = dot(r, v);
        // GLSL leaves pow(0, 0) undefined.
        float falloff = cosine > 0.0 ? pow(cosine, shininess) : float(shininess == 0.0);
        if (nDotL > 0.0)
            intensity += nDotL * diffuse[i].rgb + falloff * specular[i].rgb;
    }
    colour = vec4(intensity, 1.0);
}
