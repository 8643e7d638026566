CREATE TABLE orders (
    id BIGINT PRIMARY KEY,
    customer_id BIGINT NOT NULL REFERENCES customers (id) ON DELETE CASCADE,
    status VARCHAR(20) NOT NULL DEFAULT 'open',
    total NUMERIC(12, 2) CHECK (total >= 0),
    placed_at TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now()
);

CREATE INDEX orders_by_customer ON orders (customer_id, placed_at DESC);

INSERT INTO stock (article_id, store, count)
VALUES (17, 'north', 40), (17, 'south', 12), (23, 'north', 0)
ON CONFLICT (article_id, store) DO UPDATE SET count = stock.count + excluded.count;

UPDATE orders SET status = 'late'
WHERE status IN ('open', 'packed') AND placed_at < now() - INTERVAL '14 days'
RETURNING id, customer_id;

DELETE FROM carts WHERE NOT EXISTS (SELECT 1 FROM cart_lines l WHERE l.cart_id = carts.id);

SELECT c.country, count(DISTINCT o.id) AS orders, sum(l.price * l.count * (1 - l.discount)) AS revenue,
       avg(CASE WHEN o.status = 'returned' THEN 1.0 ELSE 0.0 END) AS returns
FROM customers c
JOIN orders o ON o.customer_id = c.id
LEFT JOIN order_lines l ON l.order_id = o.id AND l.count > 0
WHERE o.placed_at BETWEEN DATE '2024-01-01' AND DATE '2024-12-31' AND c.email NOT LIKE '%@example.com'
GROUP BY c.country
HAVING count(*) > 10
ORDER BY revenue DESC NULLS LAST
LIMIT 20;

WITH monthly AS (
    SELECT article_id, date_trunc('month', placed_at) AS month, sum(count) AS sold
    FROM order_lines JOIN orders ON orders.id = order_lines.order_id
    GROUP BY 1, 2
)
SELECT a.name, m.month, m.sold,
       m.sold - lag(m.sold) OVER (PARTITION BY m.article_id ORDER BY m.month) AS change,
       rank() OVER (PARTITION BY m.month ORDER BY m.sold DESC) AS place
FROM monthly m JOIN articles a ON a.id = m.article_id
WHERE a.price > (SELECT avg(price) FROM articles WHERE category = a.category)
UNION ALL
SELECT name, NULL, 0, CAST(NULL AS INTEGER), NULL FROM articles WHERE id NOT IN (SELECT article_id FROM monthly);
