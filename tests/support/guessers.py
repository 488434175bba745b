"""Small models that learn which of two doors is right, from the scores of many rules."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

HIDDEN_UNITS = 32
EPOCHS = 25
BATCH = 128  # Rooms.
LEARNING_RATE = 0.003
WEIGHT_DECAY = 0.002


def features(scores):
    """Describe each room twice: as seen from its right door, and from its wrong one."""
    pairs = np.stack(list(scores.values()), axis=-1)
    gap, both = (pairs[:, 0] - pairs[:, 1]).round(6), pairs.sum(axis=1)
    return np.stack([np.hstack([np.sign(way * gap), way * gap, both]) for way in (1, -1)])


def _scaler(seen):
    mean, spread = seen.mean(axis=(0, 1)), seen.std(axis=(0, 1)) + 1e-6
    return lambda rooms: ((rooms - mean) / spread).astype(np.float32)


def logistic_regression(seen):
    """Return a function from features to a score for each door."""
    scaled = _scaler(seen)
    gaps = np.subtract(*scaled(seen)).astype(float)

    def loss(weights):
        margins = gaps @ weights
        slope = 2 * WEIGHT_DECAY * weights - expit(-margins) @ gaps / len(gaps)
        return np.logaddexp(0, -margins).mean() + WEIGHT_DECAY * weights @ weights, slope

    start = np.zeros(gaps.shape[1])
    weights = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 100}).x
    return lambda rooms: (scaled(rooms) @ weights).T


def neural_network(seen):
    """Return a function from features to a score for each door. It has one hidden layer."""
    scaled, rng = _scaler(seen), np.random.default_rng(0)
    inputs, width = scaled(seen), seen.shape[-1]
    shapes = (width, HIDDEN_UNITS), (HIDDEN_UNITS,), (HIDDEN_UNITS,)
    layers = [rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
    first, bias, last = layers
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for _ in range(EPOCHS):
        for batch in np.array_split(rng.permutation(seen.shape[1]), seen.shape[1] // BATCH + 1):
            x = inputs[:, batch].reshape(-1, width)
            hidden = np.maximum(0, x @ first + bias)
            error = expit(-np.subtract(*(hidden @ last).reshape(2, -1))) / len(batch)
            error = np.concatenate([-error, error])
            back = np.outer(error, last) * (hidden > 0)
            slopes = x.T @ back, back.sum(axis=0), error @ hidden
            for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
                slope += 5 * WEIGHT_DECAY * layer
                mean += 0.1 * (slope - mean)  # Adam.
                square += 0.01 * (slope**2 - square)
                layer -= LEARNING_RATE * mean / (np.sqrt(square) + 1e-6)
    return lambda rooms: (np.maximum(0, scaled(rooms) @ first + bias) @ last).T
