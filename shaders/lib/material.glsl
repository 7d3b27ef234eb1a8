// The material of one part of a model. See Material.java.

uniform sampler2D albedoMap;
uniform float alphaCutoff;
uniform float foliage;
uniform float backSign; // The factor on the normal of a back face.
